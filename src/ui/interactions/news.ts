/** Shown on the picture for a few seconds: a true sentence, a piece of evidence presented, and what has been found. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { lookUp } from '../../engine/story.ts';
import { findsAt, presentedAt, truthAt } from '../../systems/reading/news.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { iconView } from '../parts/icon.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { keepsakeOf, thingView } from './thing.ts';
import './news.css';
import './paper.css';

type Needs = Uses<'story' | 't' | 'stage' | 'thumbnails' | 'news'>;

function lightingUp(sentence: string): TemplateResult[] {
  return sentence.split(/(?<= )/).map((word, index) => html`<span style="--nth: ${index}">${word}</span>`);
}

function truthView({ t }: Needs, sentence: string): TemplateResult {
  return html`<div class="paper truth" data-keep-clear><p>${lightingUp(sentence)}</p><b class="stamp">${t('sentence.true')}</b></div>`;
}

/** A statement that has been broken is struck out, and written again. */
function rewrittenView(
  ui: Needs,
  place: Place,
  { text, over }: { text: string; over?: string },
  id: string,
): TemplateResult {
  return html`<div class="paper truth rewritten" data-keep-clear>
    ${thingView(ui, place, id, 'small')}<p><s>${over}</s></p><p>${lightingUp(text)}</p>
  </div>`;
}

/** The stage may be showing the thing already, and then only its name is wanted. */
function exhibitView(ui: Needs, place: Place, id: string, heading: unknown, look: string): TemplateResult {
  const isOnStage = ui.stage.picture.value.shot.thing === id;
  return html`<figure class="exhibit ${look}">
    ${isOnStage ? nothing : thingView(ui, place, id, 'large')}
    <figcaption data-keep-clear><span class="eyebrow">${heading}</span>${keepsakeOf(ui.story, id)?.name}</figcaption>
  </figure>`;
}

function wordsView({ story, t }: Needs, { state }: Place, words: string[]): TemplateResult {
  const slips = words.map(
    (id, index) =>
      html`<span class="slip" style="--nth: ${index}">${proseView(lookUp(story.words, id)?.text ?? '', state)}</span>`,
  );
  return html`<p class="slips" data-keep-clear><span class="eyebrow">${t('things.words', { count: words.length })}</span>${slips}</p>`;
}

function contentsView(ui: Needs, place: Place): TemplateResult {
  const { t } = ui;
  const finds = findsAt(place);
  const truth = truthAt(place);
  const presented = presentedAt(place);
  const rewritten = place.made?.reaction?.written;
  if (presented && rewritten) return rewrittenView(ui, place, rewritten, presented.id);
  const verdict = presented?.verdict ?? '';
  const look = verdict === 'right' ? 'accepted' : 'rejected';
  const heading = html`${iconView(verdict === 'right' ? 'check' : 'close')}${t('things.verdict', { verdict })}`;
  const things = [
    ...(presented ? [exhibitView(ui, place, presented.id, heading, look)] : []),
    ...(['evidence', 'items'] as const).flatMap((kind) =>
      finds[kind].map((id) => exhibitView(ui, place, id, t(`things.${kind}`), 'found')),
    ),
  ];
  return html`${things.length > 0 ? html`<div class="exhibits" style="--count: ${things.length}">${things}</div>` : nothing}
    ${truth ? truthView(ui, truth) : nothing}${finds.words.length > 0 ? wordsView(ui, place, finds.words) : nothing}`;
}

/** A screen reader has all this from the announcer. */
export function newsView(ui: Needs, place: Place): unknown {
  if (ui.news.value !== place) return nothing;
  return keyed(
    place,
    html`<div class="news" aria-hidden="true" style="--covered: ${ui.stage.covered.value}">${contentsView(ui, place)}</div>`,
  );
}
