import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { until } from 'lit-html/directives/until.js';
import { spokenTexts } from '../../systems/reading/narration.ts';
import type { Place } from '../../systems/reading/reader.ts';
import type { Ui } from '../ui.ts';

/** A screen reader ignores what a live region holds as it appears, or as it comes out from under a dialog. */
const SETTLING = 150;

const announced = new WeakSet<Place>();

function announcement({ story, clock }: Ui, place: Place, news: string[]): TemplateResult {
  const said = html`<p>${[...news, ...spokenTexts(story, place)].join(' ')}</p>`;
  if (place.cause !== 'start' && place.cause !== 'load') return said;
  return html`${until(new Promise((resolve) => clock.after(SETTLING, () => resolve(said))), nothing)}`;
}

/** Each line once, whole, with its speaker. Skipped lines, and those that the game reads aloud, are left out. */
export function announcerView(ui: Ui, place: Place, news: string[]): TemplateResult {
  // Starting Skip and stopping it again must not repeat the line.
  if (!ui.settings.value.readAloud && ui.pacing.mode.value !== 'skip') announced.add(place);
  const said = announced.has(place) ? guard([place], () => keyed(place, announcement(ui, place, news))) : nothing;
  return html`<div class="unseen" aria-live="polite" data-announcer>${said}</div>`;
}
