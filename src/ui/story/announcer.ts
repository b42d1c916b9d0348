import { html, type TemplateResult } from 'lit-html';
import { spokenTexts } from '../../systems/reading/narration.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { newAsides, questionTexts } from '../../systems/reading/spoken-news.ts';
import type { Uses } from '../ui.ts';

/** A screen reader ignores what a live region holds as it appears, or as it comes out from under a dialog. */
const SETTLING = 150;

/** One element for each place, made once: starting Skip and stopping it again must not repeat the line. */
const announcements = new WeakMap<Place, HTMLElement>();

type Needs = Uses<'story' | 'clock' | 't' | 'settings' | 'pacing' | 'said' | 'teachesAsides'>;

/** What the eye takes in without being told: where the buttons are, and that an aside is over. */
function directions({ t, teachesAsides }: Needs, place: Place): string[] {
  const { question, beats, forward, atLastLine } = place;
  const kind = question?.speak && questionTexts(t, place).length > 0 ? question?.kind : undefined;
  return [
    forward && beats.at(-1)?.returns && !atLastLine && t('narration.returned'),
    !kind && teachesAsides.peek() && newAsides(place).length > 0 && t('narration.asideKeys'),
    kind === 'offer' && t('narration.offerKeys'),
    kind === 'search' && t('narration.searchKeys'),
  ].flatMap((text) => text || []);
}

function announcement(ui: Needs, place: Place, news: string[]): HTMLElement {
  const { clock, t } = ui;
  const element = document.createElement('p');
  // Any other question is the name of the group that takes the focus.
  const asked = place.question?.speak ? questionTexts(t, place) : [];
  const say = (): void =>
    element.append([...news, ...spokenTexts(ui, place), ...asked, ...directions(ui, place)].join(' '));
  if (place.cause === 'start' || place.cause === 'load') clock.after(SETTLING, say);
  else say();
  return element;
}

/** Each line once, whole, with its speaker. Skipped lines, and those that the game reads aloud, are left out. */
export function announcerView(ui: Needs, place: Place, news: string[]): TemplateResult {
  const isSilent = ui.settings.value.readAloud || ui.pacing.mode.value === 'skip';
  if (!isSilent && !announcements.has(place)) announcements.set(place, announcement(ui, place, news));
  return html`<div class="unseen" aria-live="polite" data-said>${ui.said.value}</div>
    <div class="unseen" aria-live="polite" data-announcer>${announcements.get(place)}</div>`;
}
