/** What the buttons, the keys and the gamepad do to a sentence. */
import { specOf } from '../../../engine/interactions/question.ts';
import { hintsGiven, type Sentence, wordingOf, wordText } from '../../../engine/interactions/sentence.ts';
import { fillText } from '../../../engine/text.ts';
import { answer } from '../../../systems/commands.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { focusOn } from '../../input/focus.ts';
import type { Uses } from '../../ui.ts';
import { takeHint } from '../notebook/parts.ts';
import { blanksOf, draftOn, wasTried, withBlankSelected, write } from './draft.ts';

type Needs = Uses<'story' | 't' | 'reader' | 'interfaceSounds' | 'drafts' | 'report' | 'scratch' | 'said'>;

/** Wraps a command, which acts only while a sentence is being asked for. */
function command<Rest extends unknown[]>(
  act: (ui: Needs, place: Place, sentence: Sentence, ...rest: Rest) => void,
): (ui: Needs, ...rest: Rest) => void {
  return (ui, ...rest) => {
    const place = ui.reader.place.value;
    const sentence = specOf(place?.question, 'sentence');
    if (!place || !sentence) return;
    ui.report.value = null;
    ui.scratch.change(place, { showsClues: false });
    // Before the button that was pressed can leave the page. From there Enter says the sentence, and Space does nothing.
    focusOn(document.querySelector<HTMLElement>('[data-main=story] [data-home]'));
    act(ui, place, sentence, ...rest);
  };
}

export const selectBlank = command((ui, place, sentence, blank: string) =>
  withBlankSelected(ui.drafts, place, sentence, blank),
);

export const stepBlank = command((ui, place, sentence, step: number) => {
  const blanks = blanksOf(sentence);
  const blank = blanks.at((blanks.indexOf(draftOn(ui.drafts, place, sentence).blank) + step) % blanks.length) ?? '';
  withBlankSelected(ui.drafts, place, sentence, blank);
  ui.said.value = fillText(sentence.blanks[blank]?.label ?? '', place.state);
});

export const writeWord = command((ui, place, sentence, word: string) => {
  const { blank, words } = draftOn(ui.drafts, place, sentence);
  write(ui.drafts, place, sentence, word);
  const written = { ...words, [blank]: word };
  const isWhole = blanksOf(sentence).every((it) => written[it]);
  const text = isWhole ? wordingOf(ui.story, sentence, written) : wordText(ui.story, sentence, blank, word, words);
  ui.said.value = fillText(text, place.state);
  ui.interfaceSounds.emit('write');
});

export const askForHint = command((ui, place, sentence) => {
  takeHint(ui, hintsGiven(sentence, place.state).length, sentence.hints.length);
});

/** Neither half a sentence nor the same one again counts as a try. */
export const saySentence = command((ui, place, sentence) => {
  const { words } = draftOn(ui.drafts, place, sentence);
  const empty = blanksOf(sentence).find((blank) => !words[blank]);
  if (empty) withBlankSelected(ui.drafts, place, sentence, empty);
  if (!empty && !wasTried(place, sentence, words)) {
    const inOrder = Object.keys(sentence.blanks).map((blank) => [blank, words[blank] ?? '']);
    answer(ui, { type: 'say', words: Object.fromEntries(inOrder) });
    return;
  }
  ui.report.value = { text: ui.t(empty ? 'sentence.unfinished' : 'sentence.tried'), failed: true };
  ui.interfaceSounds.emit('refuse');
});
