import { signal } from '@preact/signals-core';
import type { Icon } from '../engine/vocabulary.ts';
import type { Clock } from './clock.ts';

export interface Notice {
  icon: Icon;
  heading: string;
  text?: string;
}

const SHOWN_AT_ONCE = 2;

/** Short messages that pass by themselves. Those that do not fit wait their turn. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly #waiting: Notice[] = [];
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  post(notice: Notice): void {
    const isSame = (other: Notice): boolean => other.heading === notice.heading && other.text === notice.text;
    if ([...this.shown.value, ...this.#waiting].some(isSame)) return;
    this.#waiting.push(notice);
    this.#showNext();
  }

  #showNext(): void {
    const notice = this.shown.value.length < SHOWN_AT_ONCE && this.#waiting.shift();
    if (!notice) return;
    this.shown.value = [...this.shown.value, notice];
    this.#clock.after(3000 + 40 * (notice.text?.length ?? 0), () => {
      this.shown.value = this.shown.value.filter((other) => other !== notice);
      this.#showNext();
    });
  }
}
