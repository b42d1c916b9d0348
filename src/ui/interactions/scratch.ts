import { signal } from '@preact/signals-core';
import type { Page } from '../../engine/run.ts';

function keyOf({ run, question }: Page): string {
  return [run.id, run.past.length, run.entry.scene, question?.field].join();
}

/** What a view remembers while its question stands, such as the clues laid open. It is not saved. */
export class Scratch {
  readonly #kept = signal<{ key: string; fields: Partial<ScratchFields> }>({ key: '', fields: {} });

  get(page: Page): Partial<ScratchFields> {
    const { key, fields } = this.#kept.value;
    return key === keyOf(page) ? fields : {};
  }

  change(page: Page, changes: Partial<ScratchFields>): void {
    this.#kept.value = { key: keyOf(page), fields: { ...this.get(page), ...changes } };
  }
}

/** The fields of every view. A question's views share them, as the notebook does with its search. */
interface ScratchFields {
  isSearching: boolean;
  /** When the search was opened by reading on. */
  searchOpenedAt: number;
  placeIndex: number;
  showsAll: boolean;
  /** The ids of the thing that is open and of its holders, outermost first. */
  openThings: string[];
  wasOpenedByKeys: boolean;
  /** The evidence that lies open in the notebook. */
  laidOut: string[];
  enlarged: string;
  /** The names of the folds and descriptions that are open. */
  unfolded: string[];
  /** On a narrow screen, which has room for one page. */
  showsClues: boolean;
  /** The statement picked, and how many lines had been read by then. */
  picked: { statement: string; beats: number };
  isPresenting: boolean;
}
