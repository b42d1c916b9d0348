/** The notebook's first page: what was last said, the sentence, the words for a blank, and what can be done. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { placesInView } from '../../../engine/interactions/search.ts';
import {
  closeWithin,
  hasTheWords,
  hintsGiven,
  type Sentence,
  wordsFor,
  wordText,
} from '../../../engine/interactions/sentence.ts';
import { fillText } from '../../../engine/text.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { outcomeTexts } from '../../../systems/reading/spoken-news.ts';
import { iconView } from '../../parts/icon.ts';
import { proseView, reportView } from '../../parts/text.ts';
import { linesView } from '../../story/line.ts';
import { moreBelowView } from '../../story/more-below.ts';
import type { Ui } from '../../ui.ts';
import { keyView } from '../choice.ts';
import { actionView, hintView } from '../notebook/parts.ts';
import { askForHint, saySentence, writeWord } from './commands.ts';
import { blanksOf, draftOn, type SentenceDraft, triesOn, wasTried } from './draft.ts';
import { tightenedToFit } from './tighten.ts';
import { earlierView, stampView, writtenView } from './written.ts';

/** They are one stop for Tab. In a toolbar, a screen reader gives the arrows and digits back to the page. */
function wordsView(ui: Ui, { state }: Place, sentence: Sentence, { words, blank }: SentenceDraft): TemplateResult {
  const { t } = ui;
  const listFor = (name: string): TemplateResult => {
    const held = wordsFor(sentence, name, state)
      .map((id) => ({ id, text: fillText(wordText(ui.story, sentence, name, id, words), state) }))
      .sort((a, b) => a.text.localeCompare(b.text, t.locale));
    const isInHand = name === blank;
    const buttons = held.map(
      ({ id, text }, index) => html`<button type="button" class="word" data-word=${isInHand ? id : nothing}
        aria-pressed=${words[name] === id} tabindex=${index === 0 ? 0 : -1}
        @click=${ui.clicks.deciding(() => writeWord(ui, id))}>${index < 9 ? keyView(index) : nothing}<span>${text}</span></button>`,
    );
    // Heard whole on the way in, so that any word is a Tab and a digit away.
    const listed = held.map(({ text }, index) =>
      index < 9 && ui.settings.value.singleKeys ? t('sentence.numbered', { number: index + 1, word: text }) : text,
    );
    const label = t('sentence.wordsFor', {
      label: fillText(sentence.blanks[name]?.label ?? '', state),
      words: t.list(listed),
    });
    return html`<div role="toolbar" aria-label=${label} ?data-in-hand=${isInHand}>
      ${held.length > 0 ? buttons : html`<p>${t('sentence.noWords')}</p>`}
    </div>`;
  };
  // The other blanks' lists lie unseen beneath, so that nothing moves under the thumb as the blank changes.
  return html`<div class="words">${blanksOf(sentence).map(listFor)}</div>`;
}

/** A word that the truth needs is not held, and the case's picture has things left to find. */
function needsSearch({ story }: Ui, { state }: Place, sentence: Sentence): boolean {
  return !hasTheWords(sentence, state) && placesInView(story, sentence.case, state).some(({ left }) => left > 0);
}

/** What to do next, or what the last try came to. */
function guideView(ui: Ui, place: Place, sentence: Sentence, { words, blank }: SentenceDraft): unknown {
  const { t } = ui;
  if (ui.report.value && !ui.dialogs.top) return keyed(ui.report.value, reportView(ui));
  const blanks = blanksOf(sentence);
  const tried = triesOn(place, sentence).findLast(({ filling }) => blanks.every((it) => filling[it] === words[it]));
  if (tried) {
    const means = t(tried.close ? 'sentence.closeWhy' : 'sentence.notThatWhy', { most: closeWithin(sentence) });
    return html`${stampView(ui, tried)} ${means}`;
  }
  if (needsSearch(ui, place, sentence) && Object.keys(words).length === 0) return t('sentence.lookFirst');
  if (blanks.every((it) => words[it])) return t('sentence.ready');
  return t('sentence.pick', { label: fillText(sentence.blanks[blank]?.label ?? '', place.state) });
}

function buttonsView(ui: Ui, place: Place, sentence: Sentence, { words }: SentenceDraft): TemplateResult {
  const { t } = ui;
  const isReady = blanksOf(sentence).every((blank) => words[blank]) && !wasTried(place, sentence, words);
  const hasNoMoreHints = hintsGiven(sentence, place.state).length === sentence.hints.length;
  const places = placesInView(ui.story, sentence.case, place.state);
  const lookAround = (): void => {
    ui.scratch.change(place, { isSearching: true });
    // This button leaves the page, so a screen reader may miss the move of the focus.
    const count = places.reduce((sum, { left }) => sum + left, 0);
    ui.said.value = t('narration.search', { count });
  };
  return html`<div class="sentence-buttons">
    ${actionView(ui, t('sentence.hint'), () => askForHint(ui), '', hasNoMoreHints)}
    ${places.length > 0 ? actionView(ui, t('sentence.lookAround'), lookAround, needsSearch(ui, place, sentence) ? 'primary' : '') : nothing}
    ${actionView(ui, t('sentence.say'), () => saySentence(ui), isReady ? 'say primary' : 'say')}
  </div>`;
}

export function writingPageView(ui: Ui, place: Place, sentence: Sentence): TemplateResult {
  const { t } = ui;
  const { state, made } = place;
  const writing = draftOn(ui.drafts, place, sentence);
  const solved = made?.reaction?.verdict === 'right' ? outcomeTexts(ui, place) : [];
  const lines = html`<div class="last-said scroller" data-scrolls tabindex="0" role="group" aria-labelledby="scene-title">
    ${solved.map((text) => html`<p><b class="stamp close">${text}</b></p>`)}${linesView(ui, place)}${earlierView(ui, place, sentence)}${moreBelowView()}
  </div>`;
  return html`<div class="leaf sentence scroller" data-scrolls role="group" aria-labelledby="sentence-prompt" ${tightenedToFit()}>
    ${keyed(place.beats.length, lines)}
    ${sentence.notice ? html`<p class="nobody"><s>${proseView(sentence.notice, state)}</s></p>` : nothing}
    <h3 id="sentence-prompt">${proseView(sentence.prompt, state)}</h3>
    ${writtenView(ui, place, sentence, writing)}
    <div class="guide" tabindex="-1" data-home>${guideView(ui, place, sentence, writing)}</div>
    ${wordsView(ui, place, sentence, writing)}
    ${hasTheWords(sentence, state) || (needsSearch(ui, place, sentence) && Object.keys(writing.words).length === 0) ? nothing : html`<p class="hint lacking">${iconView('eye')}${t('sentence.lacksWords')}</p>`}
    ${hintView(ui, place, hintsGiven(sentence, state), sentence.hints.length)}
    ${buttonsView(ui, place, sentence, writing)}${moreBelowView()}
  </div>`;
}
