import { GAME } from '#game/identity';
import type { PreviewTab } from '../systems/dev-preview.ts';

const WAS_READING = `${GAME.storage}/was-reading`;

export const previewTab: PreviewTab = {
  takeQuery() {
    const { lang, ...query } = Object.fromEntries(new URLSearchParams(location.search));
    history.replaceState(null, '', location.pathname + (lang ? `?${new URLSearchParams({ lang })}` : ''));
    return query;
  },
  wasReading: () => sessionStorage.getItem(WAS_READING) === 'true',
  noteReading: (isReading) => sessionStorage.setItem(WAS_READING, String(isReading)),
};
