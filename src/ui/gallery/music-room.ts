import { html } from 'lit-html';
import type { Entry } from '../../engine/story.ts';
import { DEFAULT_SETTINGS } from '../../systems/storage/settings.ts';
import { entryView, type Sheet } from '../dialogs/sheet.ts';
import { iconButtonView } from '../parts/buttons.ts';
import type { Ui } from '../ui.ts';

/** The menu's own theme is heard before any scene. */
export function heardTracks({ story, unlocks, settings }: Ui): [string, Entry<'tracks'>][] {
  const heard = [DEFAULT_SETTINGS.menuMusic, settings.value.menuMusic, ...unlocks.value.tracks];
  return Object.entries(story.tracks).filter(([id]) => heard.includes(id));
}

export function musicRoomSheet(ui: Ui): Sheet {
  const { story, settings, trackPreview } = ui;
  const heard = heardTracks(ui);
  const playing = trackPreview.value ?? settings.value.menuMusic;
  const rows = heard.map(([id, { title, description }]) => {
    const options = { pressed: id === playing, home: id === playing };
    return entryView(
      iconButtonView(
        id === playing ? 'sound' : 'play',
        `Play ${title}`,
        () => {
          trackPreview.value = id;
        },
        options,
      ),
      title,
      description,
    );
  });
  const silence = settings.value.muted ? ' The sound is muted.' : '';
  return {
    title: 'Music room',
    note: `${heard.length} of ${Object.keys(story.tracks).length} tracks heard.${silence}`,
    body: html`<ul class="entries">${rows}</ul>`,
  };
}
