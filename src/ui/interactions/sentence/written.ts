/** The sentence with its blanks, and the tries that have been crossed out. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { hintsGiven, piecesOf, type Sentence, wordingOf, wordText } from '../../../engine/interactions/sentence.ts';
import { fillText } from '../../../engine/text.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { proseView } from '../../parts/text.ts';
import type { Ui, Uses } from '../../ui.ts';
import { foldView } from '../notebook/parts.ts';
import { selectBlank } from './commands.ts';
import { type SentenceDraft, type Try, triesOn } from './draft.ts';

const PUNCTUATION = /^[^\s\p{L}\p{N}{]*/u;

export function stampView({ t }: Uses<'t'>, { close }: Try): TemplateResult {
  return html`<b class="stamp ${close ? 'close' : ''}">${t(close ? 'sentence.close' : 'sentence.notThat')}</b>`;
}

/** The wrong tries, the latest first, and the hints before the one on show. They stay folded until asked for. */
export function earlierView(ui: Ui, place: Place, sentence: Sentence): unknown {
  const tries = triesOn(place, sentence).reverse();
  const hints = hintsGiven(sentence, place.state).slice(0, -1);
  if (tries.length + hints.length === 0) return nothing;
  const tryView = (it: Try): unknown =>
    html`<li><s>${proseView(wordingOf(ui.story, sentence, it.filling), place.state)}</s> ${stampView(ui, it)}</li>`;
  const list = (): unknown =>
    html`<ol class="tries">${tries.map(tryView)}${hints.map((hint) => html`<li>${proseView(hint, place.state)}</li>`)}</ol>`;
  return foldView(ui, place, 'tries', ui.t('sentence.earlier', { tries: tries.length, hints: hints.length }), list);
}

export function writtenView(
  ui: Ui,
  place: Place,
  sentence: Sentence,
  { words, blank: inHand }: SentenceDraft,
): TemplateResult {
  const { t } = ui;
  const { state } = place;
  const pieces = piecesOf(sentence);
  const textAt = (index: number): string => {
    const piece = pieces[index];
    return piece && 'text' in piece ? piece.text : '';
  };
  const parts = pieces.map((piece, index) => {
    if ('text' in piece) {
      // A comma or a full stop goes with the blank before it, so that no row starts with one.
      const rows = (index > 0 ? piece.text.replace(PUNCTUATION, '') : piece.text).split('\n');
      return rows.map((row, nth) => html`${nth > 0 ? html`<br>` : nothing}${proseView(row, state)}`);
    }
    const { blank } = piece;
    const label = fillText(sentence.blanks[blank]?.label ?? '', state);
    const written = words[blank];
    const text = written ? fillText(wordText(ui.story, sentence, blank, written, words), state) : '';
    const opens = index === 0 || /([.!?] |\n)$/.test(textAt(index - 1));
    const word = opens ? text.replace(/^\p{Ll}/u, (first) => first.toUpperCase()) : text;
    return html`<span class="place"><button type="button" class="blank" data-blank=${blank} aria-pressed=${blank === inHand}
      aria-label=${word ? t('sentence.blank', { label, word }) : t('sentence.emptyBlank', { label })}
      @click=${ui.clicks.deciding(() => selectBlank(ui, blank))}
      >${word ? keyed(word, html`<span class="ink">${word}</span>`) : html`<span class="gap">${label}</span>`}</button
      >${PUNCTUATION.exec(textAt(index + 1))?.[0]}</span>`;
  });
  return html`<p class="written">${parts}</p>`;
}
