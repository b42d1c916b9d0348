import { html, type TemplateResult } from 'lit-html';
import { spokenTexts } from '../../systems/reading/narration.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { questionTexts } from '../../systems/reading/spoken-news.ts';
import type { Uses } from '../ui.ts';

/** A screen reader ignores what a live region holds as it appears, or as it comes out from under a dialog. */
const SETTLING = 150;

/** One element for each place, made once: starting Skip and stopping it again must not repeat the line. */
const announcements = new WeakMap<Place, HTMLElement>();

function announcement({ story, clock, t }: Uses<'story' | 'clock' | 't'>, place: Place, news: string[]): HTMLElement {
  const element = document.createElement('p');
  // Any other question is the name of the group that takes the focus.
  const asked = place.question?.speak ? questionTexts(t, place) : [];
  const say = (): void => element.append([...news, ...spokenTexts({ story, t }, place), ...asked].join(' '));
  if (place.cause === 'start' || place.cause === 'load') clock.after(SETTLING, say);
  else say();
  return element;
}

/** Each line once, whole, with its speaker. Skipped lines, and those that the game reads aloud, are left out. */
export function announcerView(
  ui: Uses<'story' | 'clock' | 't' | 'settings' | 'pacing' | 'said'>,
  place: Place,
  news: string[],
): TemplateResult {
  const isSilent = ui.settings.value.readAloud || ui.pacing.mode.value === 'skip';
  if (!isSilent && !announcements.has(place)) announcements.set(place, announcement(ui, place, news));
  return html`<div class="unseen" aria-live="polite" data-announcer>${announcements.get(place)}</div>
    <div class="unseen" aria-live="polite" data-said>${ui.said.value}</div>`;
}
