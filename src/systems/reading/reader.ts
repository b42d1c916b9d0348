import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import {
  type Move,
  type Question,
  type Reaction,
  type Refusal,
  type ShownWay,
  shownWays,
  type Way,
} from '../../engine/interactions/question.ts';
import type { Beat } from '../../engine/reading.ts';
import { canGoOn, type Rewound, rewind } from '../../engine/rewind.ts';
import {
  backOneAnswer,
  backOneLine,
  exchangesOn,
  isFinished,
  makeMove,
  type Page,
  pageOf,
  type Run,
  readOn,
  readUpTo,
} from '../../engine/run.ts';
import type { Story } from '../../engine/story.ts';
import { fillText, graphemes, pausesIn } from '../../engine/text.ts';
import type { Clock } from '../clock.ts';
import { Emitter } from '../emitter.ts';
import type { Library } from '../library.ts';
import type { Settings } from '../storage/settings.ts';
import type { Unlocks } from '../storage/unlocks.ts';
import { Typewriter } from './typewriter.ts';

/** Why the page changed. `move` is a move that left the scene, and `answer` one that stayed within it. */
export type Cause = 'start' | 'line' | 'move' | 'answer' | 'back' | 'load';
export type Waiting = Question['waiting'] | 'typing' | 'ending';

export interface MadeMove {
  move: Move;
  way?: Way;
  reaction?: Reaction;
  /** The page that it was made on. */
  on: Page;
}

/** Where the reader is: the current page, and how it was reached. */
export interface Place extends Page {
  cause: Cause;
  /** The move that has just led here. */
  made?: MadeMove;
  /** Reached by reading on, so its effects and sounds play. */
  forward: boolean;
  /** How many of the scene's lines were on the page already. */
  carried: number;
  /** It shows a line that the player had never read. */
  unread: boolean;
  /** Characters in the newest line; none when the page has gained no line. */
  length: number;
  /** No page was turned: it is the place before, in another language. */
  isReworded?: boolean;
}

/** The lines that this turn of the page has added. Coming back from an aside adds none. */
export function newBeats({ beats, carried }: Pick<Place, 'beats' | 'carried'>): Beat[] {
  return beats.slice(carried).filter((beat) => !beat.returns);
}

function newLength({ beats, state }: Page, carried: number): number {
  return graphemes(fillText(newBeats({ beats, carried }).at(-1)?.line.text ?? '', state)).length;
}

/** The current run and the commands that move it. Everything else follows `place`. */
export class Reader {
  readonly place = signal<Place | null>(null);
  /** A page turn, told before any effect that reads `place` runs. What must not be lost, such as saving, listens here. */
  readonly turned = new Emitter<Place | null>();
  /** A story edit left the run with no way on, and it has been taken back to where it has one. */
  readonly rewound = new Emitter();
  readonly typewriter: Typewriter;
  readonly waiting: ReadonlySignal<Waiting | null>;
  readonly #story: Story;
  readonly #library: Library;
  readonly #settings: Settings;
  readonly #unlocks: Unlocks;

  constructor(story: Story, library: Library, settings: Settings, unlocks: Unlocks, clock: Clock) {
    this.#story = story;
    this.#library = library;
    this.#settings = settings;
    this.#unlocks = unlocks;
    this.typewriter = new Typewriter(clock, settings);
    this.waiting = computed(() => this.#waitingFor());
    settings.subscribe(() => {
      const place = this.place.value;
      if (place && this.#wholeScenes && readOn(story, place.run).lines.length > place.beats.length)
        this.#nextLine(place);
    });
  }

  get shownWays(): ShownWay[] {
    const place = this.place.value;
    const timersOn = this.#settings.value.timedChoices !== 'off';
    return place?.question?.isListed ? shownWays(place.question, place.state, timersOn) : [];
  }

  get canGoBack(): boolean {
    return this.#previous() !== null;
  }

  open(opened: Run, cause: Cause, made?: MadeMove): void {
    const page = pageOf(this.#story, this.#wholeScenes ? readOn(this.#story, opened) : opened);
    const mended = this.#mended(page, cause);
    if (mended) {
      this.open(mended.run, 'load');
      if (mended.movedBack) this.rewound.emit();
      return;
    }
    const forward = cause !== 'back' && cause !== 'load';
    const carried =
      cause === 'start' || cause === 'move' ? 0 : (made?.on.beats.length ?? Math.max(0, opened.lines.length - 1));
    const unread = page.beats.slice(carried).some(({ line }) => !this.#unlocks.hasRead(page.scene.id, line.id));
    this.#turnTo({ ...page, cause, made, forward, carried, unread, length: newLength(page, carried) });
  }

  /** Reads the current page afresh, once the story's words have changed. */
  reword(): void {
    const place = this.place.value;
    if (!place) return;
    const page = pageOf(this.#story, place.run);
    const made = place.made && { ...place.made, on: pageOf(this.#story, place.made.on.run) };
    this.typewriter.finish();
    this.place.value = { ...place, ...page, made, length: newLength(page, place.carried), isReworded: true };
  }

  close(): void {
    this.#turnTo(null);
  }

  /** Finishes the line if it is still typing, or else moves to the next. It never chooses. */
  advance(): void {
    const place = this.place.value;
    if (this.waiting.value === 'typing') this.typewriter.finish();
    else if (place && !place.atLastLine) this.#nextLine(place);
    else this.move({ type: 'continue' });
  }

  move(move: Move): Refusal | null {
    const place = this.place.value;
    if (!place || (this.waiting.value === 'typing' && move.type !== 'look')) return 'notOffered';
    const missing = this.#library.missing([place.run.book]);
    // An aside stays within the current scene, which is whole.
    if (missing.length > 0 && move.type !== 'look') {
      this.#library.after(missing, () => this.move(move));
      return null;
    }
    const result = makeMove(this.#story, place.run, move);
    if ('refusal' in result) return result.refusal;
    const { run, ...taken } = result;
    this.open(run, run.past.length > place.run.past.length ? 'move' : 'answer', { move, ...taken, on: place });
    return null;
  }

  back(): void {
    const previous = this.#previous();
    if (previous) this.open(previous, 'back');
  }

  get #wholeScenes(): boolean {
    return this.#settings.value.textSpeed === 'scene';
  }

  /** In one batch, so that a line left half typed never counts as finished and shows its choices for an instant. */
  #turnTo(place: Place | null): void {
    batch(() => {
      const newest = place?.forward ? place.beats.at(-1) : undefined;
      if (place && newest && !newest.returns)
        this.typewriter.start(place.length, pausesIn(newest.line.text, place.state));
      else this.typewriter.finish();
      this.place.value = place;
      this.turned.emit(place);
    });
  }

  /** A question is tried when it is first met, and its book is all here. */
  #mended(page: Page, cause: Cause): Rewound | null {
    const isMet = page.question && (cause === 'load' || exchangesOn(page).length === 0);
    if (!isMet || this.#library.missing([page.run.book]).length > 0) return null;
    return canGoOn(this.#story, page.run) ? null : rewind(this.#story, page.run);
  }

  #nextLine({ run, beats }: Place): void {
    this.open(readUpTo(this.#story, run, beats.length + 1), 'line');
  }

  #previous(): Run | null {
    const run = this.place.value?.run;
    return run ? (this.#wholeScenes ? backOneAnswer : backOneLine)(this.#story, run) : null;
  }

  #waitingFor(): Waiting | null {
    const place = this.place.value;
    if (!place) return null;
    if (this.typewriter.revealed.value !== null) return 'typing';
    if (isFinished(place)) return 'ending';
    if (!place.question) return 'line';
    // The opening is read while the rest of its book comes. Nothing is asked that could not be answered at once.
    if (this.#library.missing([place.run.book]).length > 0) return 'line';
    return place.question.waiting;
  }
}
