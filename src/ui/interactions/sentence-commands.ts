/** What the buttons, the keys and the gamepad do to a sentence. */
import { specOf } from '../../engine/interactions/question.ts';
import type { Sentence } from '../../engine/interactions/sentence.ts';
import { answer } from '../../systems/commands.ts';
import { blanksOf, hintsOn, wasTried } from '../../systems/reading/draft.ts';
import type { Place } from '../../systems/reading/reader.ts';
import type { Uses } from '../ui.ts';

export type Needs = Uses<'t' | 'reader' | 'cues' | 'draft' | 'report'>;

/** Wraps a command, which acts only while a sentence is being asked for. */
function command<Rest extends unknown[]>(
  act: (ui: Needs, place: Place, sentence: Sentence, ...rest: Rest) => void,
): (ui: Needs, ...rest: Rest) => void {
  return (ui, ...rest) => {
    const place = ui.reader.place.value;
    const sentence = specOf(place?.question, 'sentence');
    if (!place || !sentence || ui.reader.waiting.value !== 'sentence') return;
    ui.report.value = null;
    // Whichever button was pressed, Enter says the sentence next, and Space does nothing.
    document.querySelector<HTMLElement>('.sentence')?.focus({ preventScroll: true });
    act(ui, place, sentence, ...rest);
    // The line before the sentence has been read by now. A line that has only just come keeps its place.
    if (ui.reader.place.value?.beats.length === place.beats.length) requestAnimationFrame(showFoot);
  };
}

function showFoot(): void {
  const sentence = document.querySelector('.sentence');
  const scroller = sentence?.closest('.scroller');
  const written = sentence?.querySelector('.written');
  if (!scroller || !written) return;
  // Where the whole will not fit, the blanks matter until they are filled, and then the button that says it.
  if (sentence?.querySelector('.say.primary')) scroller.scrollTop = scroller.scrollHeight;
  else scroller.scrollTop += spaceAbove(written, scroller);
}

function spaceAbove(written: Element, scroller: Element): number {
  const above = written.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  return above - parseFloat(getComputedStyle(written).fontSize);
}

export const takeUpBlank = command(({ draft }, place, sentence, blank: string) => draft.takeUp(place, sentence, blank));

export const stepBlank = command(({ draft }, place, sentence, step: number) => {
  const blanks = blanksOf(sentence);
  const next = (blanks.indexOf(draft.on(place, sentence).hand) + step) % blanks.length;
  draft.takeUp(place, sentence, blanks.at(next) ?? '');
});

export const writeWord = command(({ draft, cues }, place, sentence, word: string) => {
  draft.write(place, sentence, word);
  cues.emit('write');
});

export const askForHint = command((ui, place, sentence) => {
  if (hintsOn(place, sentence).length < sentence.hints.length) answer(ui, { type: 'hint' });
});

/** Neither half a sentence nor the same one again counts as a try. */
export const saySentence = command((ui, place, sentence) => {
  const { filling } = ui.draft.on(place, sentence);
  const empty = blanksOf(sentence).find((blank) => !filling[blank]);
  if (empty) ui.draft.takeUp(place, sentence, empty);
  if (!empty && !wasTried(place, sentence, filling)) {
    const words = Object.fromEntries(Object.keys(sentence.blanks).map((blank) => [blank, filling[blank] ?? '']));
    answer(ui, { type: 'say', words });
    return;
  }
  ui.report.value = { text: ui.t(empty ? 'sentence.unfinished' : 'sentence.tried'), failed: true };
  ui.cues.emit('refuse');
});
