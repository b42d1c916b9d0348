/** The notice that a sentence is written on: what it used to say, the tries crossed out, and the blanks. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { piecesOf, type Sentence, wordText } from '../../engine/interactions/sentence.ts';
import { fillText } from '../../engine/text.ts';
import { blanksOf, type Try, triesOn, type Writing } from '../../systems/reading/draft.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { type Needs as CommandNeeds, takeUpBlank } from './sentence-commands.ts';

export type Needs = CommandNeeds & Uses<'story' | 'clicks'>;

const PUNCTUATION = /^[^\s\p{L}\p{N}{]*/u;

function tryView({ story, t }: Needs, place: Place, sentence: Sentence, { filling, close }: Try): TemplateResult {
  return html`<li class=${close ? 'close' : ''}>
    <span>${blanksOf(sentence).map((blank) => html`<s>${proseView(wordText(story, sentence, blank, filling[blank] ?? '', filling), place.state)}</s> `)}</span>
    <b class="stamp">${t(close ? 'sentence.close' : 'sentence.notThat')}</b>
  </li>`;
}

function writtenView(ui: Needs, place: Place, sentence: Sentence, { filling, hand }: Writing): unknown[] {
  const { t } = ui;
  const { state } = place;
  const pieces = piecesOf(sentence);
  const textAt = (index: number): string => {
    const piece = pieces[index];
    return piece && 'text' in piece ? piece.text : '';
  };
  return pieces.map((piece, index) => {
    // A comma or a full stop goes with the blank before it, so that no row starts with one.
    if ('text' in piece) return proseView(index > 0 ? piece.text.replace(PUNCTUATION, '') : piece.text, state);
    const { blank } = piece;
    const label = fillText(sentence.blanks[blank]?.label ?? '', state);
    const written = filling[blank];
    const text = written ? fillText(wordText(ui.story, sentence, blank, written, filling), state) : '';
    const opens = index === 0 || /[.!?] $/.test(textAt(index - 1));
    const word = opens ? text.replace(/^\p{Ll}/u, (first) => first.toUpperCase()) : text;
    return html`<span class="place"><button type="button" class="blank" data-blank=${blank} aria-pressed=${blank === hand}
      aria-label=${word ? t('sentence.blank', { label, word }) : t('sentence.emptyBlank', { label })}
      @click=${ui.clicks.deciding(() => takeUpBlank(ui, blank))}
      >${word ? keyed(word, html`<span class="ink">${word}</span>`) : html`<span class="gap">${label}</span>`}</button
      >${PUNCTUATION.exec(textAt(index + 1))?.[0]}</span>`;
  });
}

export function noticeView(ui: Needs, place: Place, sentence: Sentence, writing: Writing): TemplateResult {
  const tries = triesOn(place, sentence).map((it) => tryView(ui, place, sentence, it));
  return html`<div class="paper">
    ${sentence.notice ? html`<p class="nobody"><s>${proseView(sentence.notice, place.state)}</s></p>` : nothing}
    ${tries.length > 0 ? html`<ol class="tries" aria-label=${ui.t('sentence.tries')}>${tries}</ol>` : nothing}
    <p class="written" id="sentence-written">${writtenView(ui, place, sentence, writing)}</p>
  </div>`;
}
