import { Alarm, type Clock } from '../clock.ts';
import type { Settings } from '../storage/settings.ts';
import type { Unlocks } from '../storage/unlocks.ts';
import { follow, Signal, Store } from '../store.ts';
import type { Place, Reader } from './reader.ts';

export type Mode = 'manual' | 'auto' | 'skip';

const AUTO_PAUSE = 900;
const AUTO_PER_CHARACTER = 32;
const AUTO_FACTOR = { slow: 1.7, normal: 1, fast: 0.5 };
const SKIP_LINE = 35;
/** A new scene stays this long even when skipping, which keeps the picture under three changes a second. */
const SKIP_SCENE = 350;

export interface PacingParts {
  reader: Reader;
  settings: Settings;
  unlocks: Unlocks;
  clock: Clock;
  /** The story is out of sight: under a dialog, in a hidden tab, or left for another screen. */
  resting: Store<boolean>;
  /** A line is being read aloud. */
  speaking: Store<boolean>;
}

/** Auto and Skip. */
export class Pacing {
  readonly mode = new Store<Mode>('manual');
  readonly stoppedAtUnread = new Signal();
  readonly #parts: PacingParts;
  readonly #alarm: Alarm;

  constructor(parts: PacingParts) {
    const { reader, settings, clock, resting, speaking } = parts;
    this.#parts = parts;
    this.#alarm = new Alarm(clock);
    reader.place.subscribe((place) => {
      if (!place?.forward || place.cause === 'start') this.mode.set('manual');
    });
    follow([this.mode, reader.place, reader.waiting, settings, resting, speaking], () => this.#plan());
  }

  toggle(mode: 'auto' | 'skip'): void {
    this.mode.set(this.mode.value === mode ? 'manual' : mode);
  }

  #plan(): void {
    const { reader, settings, resting, speaking } = this.#parts;
    const place = reader.place.value;
    this.#alarm.clear();
    if (!place || resting.value) return;
    if (this.mode.value === 'skip') {
      this.#alarm.set(place.carried === 0 ? SKIP_SCENE : SKIP_LINE, () => this.#skip(place));
    } else if (this.mode.value === 'auto' && reader.waiting.value === 'line' && !speaking.value) {
      const earlier = place.beats.slice(place.carried, -1).reduce((sum, { line }) => sum + line.text.length, 0);
      const pause = AUTO_PAUSE + (earlier + place.length) * AUTO_PER_CHARACTER;
      this.#alarm.set(pause * AUTO_FACTOR[settings.value.autoSpeed], () => reader.advance());
    }
  }

  #skip(place: Place): void {
    const { reader, settings, unlocks } = this.#parts;
    if (place.unread && !settings.value.skipUnread) {
      this.mode.set('manual');
      this.stoppedAtUnread.emit();
      return;
    }
    reader.typewriter.finish();
    const [lone, ...others] = reader.offers;
    const isFormality = lone?.open && others.length === 0 && !place.scene.timeLimit;
    if (reader.waiting.value === 'line') reader.advance();
    else if (isFormality && unlocks.hasChosen(place.scene.id, lone.choice.id)) {
      reader.move({ type: 'choose', choice: lone.choice.id });
    } else this.mode.set('manual');
  }
}
