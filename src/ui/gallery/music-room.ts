import { html } from 'lit-html';
import type { Entry } from '../../engine/story.ts';
import { DEFAULT_SETTINGS } from '../../systems/storage/settings.ts';
import { type DialogContent, entryView } from '../dialogs/content.ts';
import { iconButtonView } from '../parts/buttons.ts';
import type { Uses } from '../ui.ts';

/** The menu's own theme is heard before any scene. */
export function heardTracks({
  story,
  unlocks,
  settings,
}: Uses<'story' | 'settings' | 'unlocks'>): [string, Entry<'tracks'>][] {
  const heard = [DEFAULT_SETTINGS.menuMusic, settings.value.menuMusic, ...unlocks.value.tracks];
  return Object.entries(story.tracks).filter(([id]) => heard.includes(id));
}

export function musicRoomDialog(ui: Uses<'story' | 't' | 'settings' | 'unlocks' | 'trackPreview'>): DialogContent {
  const { story, settings, trackPreview, t } = ui;
  const heard = heardTracks(ui);
  const playing = trackPreview.value ?? settings.value.menuMusic;
  const rows = heard.map(([id, { title, description }]) => {
    const plays = id === playing;
    const toggle = (): void => {
      trackPreview.value = plays ? false : id;
    };
    const name = t(plays ? 'gallery.stopTrack' : 'gallery.playTrack', { title });
    return entryView(
      iconButtonView(plays ? 'stop' : 'play', name, toggle, { home: plays, look: plays ? 'primary' : '' }),
      title,
      description,
    );
  });
  const count = t('gallery.tracksHeard', { have: heard.length, of: Object.keys(story.tracks).length });
  return {
    title: t('gallery.musicRoom'),
    note: settings.value.muted ? `${count} ${t('gallery.muted')}` : count,
    body: html`<ul class="entries">${rows}</ul>`,
  };
}
