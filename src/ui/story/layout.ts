/** Book and Theater: where the text stands, and how much of the picture it hides. */
import { effect } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Uses } from '../../systems/game.ts';
import type { Host } from '../../systems/stage-feed.ts';
import './picture-only.css';

export function switchLayout({ settings }: Uses<'settings'>): void {
  settings.change({ layout: settings.value.layout === 'book' ? 'theater' : 'book' });
}

/** The text lies over the picture in Theater, and at an ending in either layout. */
export function isTextOverPicture({ settings, reader }: Uses<'settings' | 'reader'>): boolean {
  return settings.value.layout === 'theater' || reader.waiting.value === 'ending';
}

/** The share of the picture under a box of the usual height. A longer line does not move the camera. */
function shareUnderBox({ width, height }: Host, textSize: number): number {
  const usual = height <= 520 ? 0.36 : width < height ? 0.34 : 0.29;
  return Math.min(0.5, usual * Math.sqrt(textSize / 100));
}

export function tellStageWhatIsCovered(game: Uses<'settings' | 'reader' | 'stage' | 'dialogs'>): void {
  const { settings, stage, dialogs } = game;
  effect(() => {
    const host = stage.host.value;
    const isCovered = host?.screen === 'story' && isTextOverPicture(game) && dialogs.top?.name !== 'picture';
    stage.covered.value = isCovered ? shareUnderBox(host, settings.value.textSize) : 0;
  });
}

/** It is a dialog, so that the story rests under it and the focus comes back to where it was. */
export function pictureOnlyView({ t }: Uses<'t'>, close: () => void): TemplateResult {
  return html`<dialog data-dialog="picture" aria-label=${t('layout.pictureOnly')} @close=${close}>
    <button type="button" data-home @click=${close}><span>${t('layout.show')}</span></button>
  </dialog>`;
}
