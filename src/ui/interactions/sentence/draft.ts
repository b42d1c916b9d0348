import { type Filling, isClose, piecesOf, type Sentence, wordsFor } from '../../../engine/interactions/sentence.ts';
import { exchangesOn, type Page } from '../../../engine/run.ts';
import { lookUp } from '../../../engine/story.ts';
import type { Drafts } from '../../../systems/storage/drafts.ts';

/** A sentence as far as it has been written, and the blank that the next word goes in. */
export interface SentenceDraft {
  words: Filling;
  blank: string;
}

/** A filling that was said, and was wrong. */
export interface Try {
  filling: Filling;
  close: boolean;
}

/** In the order in which they are read. */
export function blanksOf(sentence: Sentence): string[] {
  return [...new Set(piecesOf(sentence).flatMap((piece) => ('blank' in piece ? piece.blank : [])))];
}

export function triesOn(page: Page, sentence: Sentence): Try[] {
  return exchangesOn(page).flatMap(({ move, before }) =>
    move.type === 'say' ? { filling: move.words, close: isClose(sentence, move.words, before) } : [],
  );
}

export function wasTried(page: Page, sentence: Sentence, filling: Filling): boolean {
  const blanks = blanksOf(sentence);
  return triesOn(page, sentence).some((it) => blanks.every((blank) => it.filling[blank] === filling[blank]));
}

/** With no draft, it is the last filling that was tried. A word that is not held, as after Back, leaves its blank. */
export function draftOn(drafts: Drafts, page: Page, sentence: Sentence): SentenceDraft {
  const { words: kept, blank: selected } = drafts.get(page) ?? {};
  const written = typeof kept === 'object' ? kept : (triesOn(page, sentence).at(-1)?.filling ?? {});
  const blanks = blanksOf(sentence);
  const held = blanks.flatMap((blank) => {
    const word = lookUp(written, blank) ?? '';
    return wordsFor(sentence, blank, page.state).includes(word) ? [[blank, word]] : [];
  });
  return { words: Object.fromEntries(held), blank: blanks.find((it) => it === selected) ?? blanks[0] ?? '' };
}

export function withBlankSelected(drafts: Drafts, page: Page, sentence: Sentence, blank: string): void {
  drafts.set(page, { ...draftOn(drafts, page, sentence), blank });
}

/** Moves on to the next empty blank, if there is one. */
export function write(drafts: Drafts, page: Page, sentence: Sentence, word: string): void {
  const { words: before, blank } = draftOn(drafts, page, sentence);
  const words = { ...before, [blank]: word };
  const blanks = blanksOf(sentence);
  const onward = [...blanks.slice(blanks.indexOf(blank)), ...blanks];
  drafts.set(page, { words, blank: onward.find((it) => !words[it]) ?? blank });
}
