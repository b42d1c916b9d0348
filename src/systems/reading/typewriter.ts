import { signal } from '@preact/signals-core';
import { Alarm, type Clock } from '../clock.ts';
import type { Settings } from '../storage/settings.ts';

const CHARACTERS_PER_SECOND = { slow: 28, normal: 62, fast: 150, instant: Infinity, scene: Infinity };
const TICK = 33;

export class Typewriter {
  /** Characters of the newest line that show, or null once all do. */
  readonly revealed = signal<number | null>(null);
  readonly #clock: Clock;
  readonly #settings: Settings;
  readonly #alarm: Alarm;

  constructor(clock: Clock, settings: Settings) {
    this.#clock = clock;
    this.#settings = settings;
    this.#alarm = new Alarm(clock);
  }

  start(length: number): void {
    this.#reveal(1, length);
  }

  finish(): void {
    this.#alarm.clear();
    this.revealed.value = null;
  }

  #reveal(count: number, length: number): void {
    const speed = CHARACTERS_PER_SECOND[this.#settings.value.textSpeed];
    if (count >= length || speed === Infinity) {
      this.finish();
      return;
    }
    const since = this.#clock.now();
    this.#alarm.set(TICK, () => this.#reveal(count + (speed * Math.max(0, this.#clock.now() - since)) / 1000, length));
    this.revealed.value = Math.floor(count);
  }
}
