import { type ReadonlySignal, signal } from '@preact/signals-core';
import { currentSceneId } from '../engine/repair.ts';
import { lookUp, type Story } from '../engine/story.ts';
import { Alarm, type Clock } from './clock.ts';
import { Download } from './download.ts';
import type { Screen } from './router.ts';

/** One book's scenes, and the entries of the catalogues that they use. */
export type BookScript = Partial<Story>;

/** What comes at start-up: the story's outline, in which only the first book's opening has loaded. */
export interface Manifest {
  story: Story;
  /** A book that is not listed here is already whole. */
  scripts?: Record<string, () => Promise<BookScript>>;
}

/** The story that the game fills in, as a copy: an edition must stay as it came, to be changed back to. */
export function workingCopy(story: Story): Story {
  const copy = { ...story };
  for (const [name, table] of Object.entries(story)) Object.assign(copy, { [name]: { ...table } });
  return copy;
}

/** A shorter wait is over before a word about it could be read. */
const NOTICED_WAIT = 400;

/** Fetches books, and holds the player's latest request until what it needs has come. */
export class Library {
  /** Code that a screen cannot be shown without. */
  readonly screenCode = new Map<Screen, Download>();
  readonly #isWaiting = signal(false);
  readonly isWaiting: ReadonlySignal<boolean> = this.#isWaiting;
  readonly #story: Story;
  readonly #scripts = new Map<string, Download>();
  readonly #alarm: Alarm;
  readonly #filled = new Set<string>();
  #edition: Manifest;
  #request: object | undefined;

  /** `edition.story` is a working copy, and is filled in. */
  constructor(edition: Manifest, clock: Clock) {
    this.#story = edition.story;
    this.#edition = edition;
    this.#alarm = new Alarm(clock);
    for (const book of Object.keys(edition.scripts ?? {}))
      this.#scripts.set(book, new Download(() => this.#fetch(book)));
  }

  /** Fetches the books that are here in another language. `then` may apply that edition, which changes the story's text. */
  async prepare(edition: Manifest, then: (apply: () => void) => void): Promise<void> {
    const scripts = await Promise.all([...this.#filled].map((book) => edition.scripts?.[book]?.()));
    if (scripts.length < this.#filled.size) return this.prepare(edition, then);
    then(() => {
      this.#edition = edition;
      for (const script of [edition.story, ...scripts]) this.#fillIn(script);
    });
  }

  /** Those of these books that are still to come. */
  missing(books: readonly string[] = [...this.#scripts.keys()]): Download[] {
    return [...new Set(books)].flatMap((book) => this.#scripts.get(book) ?? []).filter(({ isHere }) => !isHere);
  }

  /** The same for the books that these scenes are in today, which need not be where they were saved. */
  missingFor(scenes: readonly string[]): Download[] {
    if (this.missing().length === 0) return [];
    const story = this.#story;
    return this.missing(scenes.flatMap((id) => lookUp(story.scenes, currentSceneId(story, id))?.book ?? []));
  }

  /** Acts at once if all is here. Otherwise it acts when all has come, unless the player has gone on to something else. */
  after(needs: readonly Download[], act: () => void): void {
    this.forgetRequest();
    if (needs.every(({ isHere }) => isHere)) {
      act();
      return;
    }
    const request = {};
    this.#request = request;
    this.#alarm.set(NOTICED_WAIT, () => {
      this.#isWaiting.value = true;
    });
    void Promise.all(needs.map((need) => need.fetch())).then(() => this.#request === request && this.after([], act));
  }

  forgetRequest(): void {
    this.#request = undefined;
    this.#alarm.clear();
    this.#isWaiting.value = false;
  }

  async #fetch(book: string): Promise<void> {
    const edition = this.#edition;
    const script = await edition.scripts?.[book]?.();
    if (edition !== this.#edition) return this.#fetch(book);
    this.#fillIn(script);
    this.#filled.add(book);
  }

  #fillIn(script: BookScript = {}): void {
    for (const [table, entries] of Object.entries(script)) Object.assign(this.#story[table as keyof Story], entries);
  }
}
