import { signal } from '@preact/signals-core';
import {
  type Filling,
  hintsGiven,
  isClose,
  piecesOf,
  type Sentence,
  wordsFor,
} from '../../engine/interactions/sentence.ts';
import { exchangesOn, type Page } from '../../engine/run.ts';

/** A sentence as far as it has been written, and the blank that the next word goes in. */
export interface Writing {
  filling: Filling;
  hand: string;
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

export function hintsOn({ state }: Page, sentence: Sentence): string[] {
  return hintsGiven(sentence, state);
}

export function wasTried(page: Page, sentence: Sentence, filling: Filling): boolean {
  const blanks = blanksOf(sentence);
  return triesOn(page, sentence).some((it) => blanks.every((blank) => it.filling[blank] === filling[blank]));
}

function visitOf({ run }: Page): string {
  return [run.id, run.past.length, run.entry.scene].join();
}

/** What the player has written and not yet said. It lasts as long as the visit to its scene. */
export class Draft {
  readonly #kept = signal<(Writing & { visit: string }) | null>(null);

  /** After a load, it is the last filling that was tried. Back can take a word away again. */
  on(page: Page, sentence: Sentence): Writing {
    const kept = this.#kept.value?.visit === visitOf(page) ? this.#kept.value : null;
    const written = Object.entries(kept?.filling ?? triesOn(page, sentence).at(-1)?.filling ?? {});
    const filling = Object.fromEntries(
      written.filter(([blank, word]) => wordsFor(sentence, blank, page.state).includes(word)),
    );
    return { filling, hand: kept?.hand ?? blanksOf(sentence)[0] ?? '' };
  }

  takeUp(page: Page, sentence: Sentence, hand: string): void {
    this.#kept.value = { ...this.on(page, sentence), hand, visit: visitOf(page) };
  }

  /** Moves on to the next empty blank, if there is one. */
  write(page: Page, sentence: Sentence, word: string): void {
    const { filling: before, hand } = this.on(page, sentence);
    const filling = { ...before, [hand]: word };
    const blanks = blanksOf(sentence);
    const onward = [...blanks.slice(blanks.indexOf(hand)), ...blanks];
    this.#kept.value = { filling, hand: onward.find((blank) => !filling[blank]) ?? hand, visit: visitOf(page) };
  }
}
