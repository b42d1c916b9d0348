import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { Alarm, type Clock } from '../clock.ts';
import { Emitter } from '../emitter.ts';
import type { Settings } from '../storage/settings.ts';
import type { Unlocks } from '../storage/unlocks.ts';
import type { Place, Reader } from './reader.ts';

export type Mode = 'manual' | 'auto' | 'skip';

const AUTO_PAUSE = 900;
const AUTO_PER_CHARACTER = 32;
const AUTO_FACTOR = { slow: 1.7, normal: 1, fast: 0.5 };
const SKIP_LINE = 35;
/** A new scene or setting stays this long even when skipping, which keeps the picture under three changes a second. */
const SKIP_SCENE = 350;

export interface PacingParts {
  reader: Reader;
  settings: Settings;
  unlocks: Unlocks;
  clock: Clock;
  /** The story is out of sight: under a dialog, in a hidden tab, or left for another screen. */
  resting: ReadonlySignal<boolean>;
  /** A line is being read aloud. */
  speaking: ReadonlySignal<boolean>;
}

/** Reading on would pass something by, such as a puzzle or a search. Only the player does that. */
function offersMore({ question }: Place): boolean {
  return (question?.ways.length ?? 0) > 1;
}

/** Auto and Skip. */
export class Pacing {
  readonly mode = signal<Mode>('manual');
  readonly stoppedAtUnread = new Emitter();
  /** Auto is turning the lines, so nobody is touching the screen. */
  readonly isHandsFree: ReadonlySignal<boolean>;
  /** Set by the page. Scrolls to words that lie below the text's box, and returns their share of the text: 0 if none. */
  scrollText: () => number = () => 0;
  readonly #parts: PacingParts;
  readonly #alarm: Alarm;
  /** Skip, asked for again where it stopped, goes on. */
  #stoppedAt: Place | null = null;
  /** What to return to, while Skip lasts only as long as a key is held. */
  #beforeHold: Mode | null = null;
  #shownAt = 0;
  /** Time spent hearing the line counts as time spent reading it. */
  #heardFor = 0;
  #wasSpeaking = false;

  constructor(parts: PacingParts) {
    const { reader, clock, resting } = parts;
    this.#parts = parts;
    this.#alarm = new Alarm(clock);
    this.isHandsFree = computed(
      () => this.mode.value === 'auto' && !resting.value && reader.waiting.value !== 'ending',
    );
    reader.turned.subscribe((place) => {
      if (!place?.forward || place.cause === 'start') this.mode.value = 'manual';
      this.#shownAt = clock.now();
      this.#heardFor = 0;
    });
    effect(() => this.#plan());
  }

  toggle(mode: 'auto' | 'skip'): void {
    this.mode.value = this.mode.value === mode ? 'manual' : mode;
  }

  /** No line is turned with words unseen. Returns the share of the text that has just come into view. */
  showHiddenText(): number {
    return this.#parts.reader.waiting.value === 'line' ? this.scrollText() : 0;
  }

  holdSkip(): void {
    this.#beforeHold ??= this.mode.value;
    this.mode.value = 'skip';
  }

  releaseSkip(): void {
    if (this.#beforeHold) this.mode.value = this.#beforeHold === 'auto' ? 'auto' : 'manual';
    this.#beforeHold = null;
  }

  #plan(): void {
    const { reader, settings, clock, resting, speaking } = this.#parts;
    const place = reader.place.value;
    if (this.#wasSpeaking && !speaking.value) this.#heardFor = clock.now() - this.#shownAt;
    this.#wasSpeaking = speaking.value;
    this.#alarm.clear();
    if (!place || resting.value) return;
    const waiting = reader.waiting.value;
    if (this.mode.value === 'skip') {
      const line = place.beats.at(-1)?.line;
      const newPicture = place.carried === 0 || (line?.picture ?? line?.bg) !== undefined;
      const shownFor = Math.max(0, clock.now() - this.#shownAt);
      this.#alarm.set(Math.max(0, (newPicture ? SKIP_SCENE : SKIP_LINE) - shownFor), () => this.#skip(place));
    } else if (this.mode.value === 'auto' && waiting === 'line' && !speaking.value && !offersMore(place)) {
      const earlier = place.beats.slice(place.carried, -1).reduce((sum, { line }) => sum + line.text.length, 0);
      const factor = AUTO_FACTOR[settings.value.autoSpeed];
      const reading = Math.max(0, (earlier + place.length) * AUTO_PER_CHARACTER * factor - this.#heardFor);
      const turn = (): void => {
        const shown = this.showHiddenText();
        if (shown > 0) this.#alarm.set(AUTO_PAUSE * factor + shown * reading, turn);
        else reader.advance();
      };
      this.#alarm.set(AUTO_PAUSE * factor + reading, turn);
    }
  }

  #skip(place: Place): void {
    const { reader, settings, unlocks } = this.#parts;
    if (place.unread && !settings.value.skipUnread && place !== this.#stoppedAt) {
      this.#stoppedAt = place;
      this.mode.value = 'manual';
      this.stoppedAtUnread.emit();
      return;
    }
    reader.typewriter.finish();
    const [lone, ...others] = reader.shownWays;
    const isFormality = lone?.open && others.length === 0 && !place.question?.timeout;
    if (reader.waiting.value === 'line' && !offersMore(place)) reader.advance();
    else if (isFormality && unlocks.hasChosen(place.scene.id, lone.way.id ?? '')) {
      reader.move(lone.way.move(place.state, ''));
    } else this.mode.value = 'manual';
  }
}
