import { signal } from '@preact/signals-core';
import { Alarm, type Clock } from '../clock.ts';
import type { Settings } from '../storage/settings.ts';

const CHARACTERS_PER_SECOND = { slow: 28, normal: 62, fast: 150, instant: Infinity, scene: Infinity };
const TICK = 33;
/** A pause lasts as long as this many characters take. */
const PAUSE = 24;

export class Typewriter {
  /** Characters of the newest line that show, or null once all do. */
  readonly revealed = signal<number | null>(null);
  /** When the newest line came to its end by itself, if it did. */
  ranOutAt = -Infinity;
  readonly #clock: Clock;
  readonly #settings: Settings;
  readonly #alarm: Alarm;

  constructor(clock: Clock, settings: Settings) {
    this.#clock = clock;
    this.#settings = settings;
    this.#alarm = new Alarm(clock);
  }

  /** It rests once it has typed as many characters as each of `pauses`. */
  start(length: number, pauses: number[] = []): void {
    this.#reveal(1, length, pauses);
  }

  finish(): void {
    this.ranOutAt = -Infinity;
    this.#alarm.clear();
    this.revealed.value = null;
  }

  #reveal(time: number, length: number, pauses: number[]): void {
    const count = pauses.reduce((left, at) => (left > at ? Math.max(at, left - PAUSE) : left), time);
    const speed = CHARACTERS_PER_SECOND[this.#settings.value.textSpeed];
    if (count >= length || speed === Infinity) {
      this.finish();
      if (time > 1) this.ranOutAt = this.#clock.now();
      return;
    }
    const since = this.#clock.now();
    this.#alarm.set(TICK, () =>
      this.#reveal(time + (speed * Math.max(0, this.#clock.now() - since)) / 1000, length, pauses),
    );
    this.revealed.value = Math.floor(count);
  }
}
