/** A sentence to complete: its notice, the words for the blank in hand, and what can be done with it. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { canLeave, specOf } from '../../engine/interactions/question.ts';
import { closeWithin, hasTheWords, type Sentence, wordsFor, wordText } from '../../engine/interactions/sentence.ts';
import { fillText } from '../../engine/text.ts';
import { answer } from '../../systems/commands.ts';
import { blanksOf, hintsOn, triesOn, type Writing, wasTried } from '../../systems/reading/draft.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { openCasebook } from '../dialogs/casebook.ts';
import { iconView } from '../parts/icon.ts';
import { proseView, reportView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { keyView } from './choice.ts';
import { askForHint, saySentence, writeWord } from './sentence-commands.ts';
import { type Needs as NoticeNeeds, noticeView } from './sentence-notice.ts';
import './sentence.css';

type Needs = NoticeNeeds & Uses<'dialogs' | 'casebookPage' | 'settings'>;

function wordsView(ui: Needs, place: Place, sentence: Sentence, { filling, hand }: Writing): unknown {
  const { t } = ui;
  const words = wordsFor(sentence, hand, place.state)
    .map((id) => ({ id, text: fillText(wordText(ui.story, sentence, hand, id, filling), place.state) }))
    .sort((a, b) => a.text.localeCompare(b.text, t.locale));
  const buttons = words.map(
    (
      { id, text },
      index,
    ) => html`<button type="button" class="word" data-word=${id} aria-pressed=${filling[hand] === id}
      @click=${ui.clicks.deciding(() => writeWord(ui, id))}>${index < 9 ? keyView(index) : nothing}<span>${text}</span></button>`,
  );
  // Every blank's list takes the room of the longest, so that nothing moves under the thumb.
  const most = Math.max(...blanksOf(sentence).map((blank) => wordsFor(sentence, blank, place.state).length));
  const spare = Array.from({ length: most - words.length }, () => html`<span></span>`);
  const label = t('sentence.wordsFor', { label: fillText(sentence.blanks[hand]?.label ?? '', place.state) });
  const spoken = [label, ...words.map(({ text }, index) => t('narration.choice', { number: index + 1, label: text }))];
  const list = html`<div class="words" role="group" aria-label=${label}>
    ${buttons}${spare}${words.length > 0 ? nothing : html`<p class="note">${t('sentence.noWords')}</p>`}
  </div>`;
  return html`${keyed(hand, list)}<p class="unseen" aria-live="polite">${spoken.join(' ')}</p>`;
}

/** The question, until there is something more pressing to say. */
function remarkView(ui: Needs, place: Place, sentence: Sentence, { filling }: Writing): unknown {
  const { t } = ui;
  if (ui.report.value && !ui.dialogs.top) return keyed(ui.report.value, reportView(ui));
  const latest = triesOn(place, sentence).at(-1);
  const isAsSaid = latest && blanksOf(sentence).every((blank) => latest.filling[blank] === filling[blank]);
  if (isAsSaid)
    return html`<p class="verdict">${t(latest.close ? 'sentence.closeMeans' : 'sentence.notThatMeans', { most: closeWithin(sentence) })}</p>`;
  return html`<p class="prompt">${proseView(sentence.prompt, place.state)}</p>`;
}

function helpView({ t }: Needs, place: Place, sentence: Sentence): TemplateResult {
  const hints = hintsOn(place, sentence);
  const of = sentence.hints.length;
  const hint = html`<p class="hint"><span class="eyebrow">${t('sentence.hintNumber', { number: hints.length, of })}</span>
    ${proseView(hints.at(-1) ?? '', place.state)}
    ${hints.length === of - 1 ? html`<small class="note">${t('sentence.lastHintNext')}</small>` : nothing}</p>`;
  return html`${hints.length > 0 ? keyed(hints.length, hint) : nothing}
    ${hasTheWords(sentence, place.state) ? nothing : html`<p class="hint lacking">${iconView('eye')}${t('sentence.lacksWords')}</p>`}`;
}

function buttonsView(ui: Needs, place: Place, sentence: Sentence, { filling }: Writing): TemplateResult {
  const { t } = ui;
  const button = (label: string, act: () => void, look = '', isSpent = false): TemplateResult =>
    html`<button type="button" class="button ${look}" aria-disabled=${isSpent ? 'true' : nothing} @click=${ui.clicks.deciding(act)}>${label}</button>`;
  const isReady = blanksOf(sentence).every((blank) => filling[blank]) && !wasTried(place, sentence, filling);
  return html`<div class="sentence-buttons">
    ${place.question && canLeave(place.question) ? button(t('sentence.leave'), () => answer(ui, { type: 'leave' })) : nothing}
    ${button(t('sentence.clues'), () => openCasebook(ui, 'case'))}
    ${button(t('sentence.hint'), () => askForHint(ui), '', hintsOn(place, sentence).length === sentence.hints.length)}
    ${ui.settings.value.singleKeys ? html`<small class="note keys">${t('sentence.keys')}</small>` : nothing}
    ${button(t('sentence.say'), () => saySentence(ui), isReady ? 'say primary' : 'say')}
  </div>`;
}

/** The focus rests on the whole, where digits write, arrows change blank and Enter says it. */
export function sentenceView(ui: Needs, place: Place): unknown {
  const sentence = specOf(place.question, 'sentence');
  if (!sentence) return nothing;
  const writing = ui.draft.on(place, sentence);
  return html`<div class="sentence" role="group" tabindex="-1" data-home
    aria-label=${fillText(sentence.prompt, place.state)} aria-describedby="sentence-written">
    <div class="sentence-parts">
      ${noticeView(ui, place, sentence, writing)}
      <div class="remarks">${helpView(ui, place, sentence)}${remarkView(ui, place, sentence, writing)}</div>
      ${wordsView(ui, place, sentence, writing)}${buttonsView(ui, place, sentence, writing)}
    </div>
  </div>`;
}
