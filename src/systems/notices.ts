import { signal } from '@preact/signals-core';
import type { Icon } from '../engine/vocabulary.ts';
import type { Clock } from './clock.ts';

export interface Notice {
  icon: Icon;
  heading: string;
  text?: string;
  action?: { label: string; act(): void };
}

/** Long enough to notice a slip, read, and reach the button by any means. */
const TIME_TO_ACT = 12_000;
const TIME_AFTER_HOLD = 3000;

/** Short messages that pass by themselves. Those that do not fit wait their turn. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  /** How many the screen has room for, besides one with an action: that stays too long to keep the others waiting. */
  room = 2;
  readonly #waiting: Notice[] = [];
  readonly #wordings = new WeakMap<Notice, () => Notice>();
  readonly #clock: Clock;
  #held: Notice | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** One with an action does not wait, and takes the place of any other such. */
  post(notice: Notice): void {
    if (notice.action) {
      this.shown.value = this.shown.value.filter(({ action }) => !action);
      this.#show(notice, TIME_TO_ACT);
      return;
    }
    const isSame = (other: Notice): boolean => other.heading === notice.heading && other.text === notice.text;
    if ([...this.shown.value, ...this.#waiting].some(isSame)) return;
    this.#waiting.push(notice);
    this.#showNext();
  }

  /** Posts a notice that follows a change of language. */
  tell(word: () => Notice): Notice {
    const notice = word();
    this.#wordings.set(notice, word);
    this.post(notice);
    return notice;
  }

  reword(): void {
    for (const notice of [...this.shown.value, ...this.#waiting]) Object.assign(notice, this.#wordings.get(notice)?.());
    this.shown.value = [...this.shown.value];
  }

  act(notice: Notice): void {
    this.withdraw(notice);
    notice.action?.act();
  }

  /** Keeps a notice from passing while the pointer or the focus is on its button. */
  hold(notice: Notice | null): void {
    this.#held = notice;
  }

  withdraw(notice: Notice): void {
    if (!this.shown.value.includes(notice)) return;
    this.shown.value = this.shown.value.filter((other) => other !== notice);
    this.#showNext();
  }

  /** For when what was offered can no longer be done. */
  withdrawAction(): void {
    for (const notice of this.shown.value) if (notice.action) this.withdraw(notice);
  }

  #showNext(): void {
    const notice = this.shown.value.filter(({ action }) => !action).length < this.room && this.#waiting.shift();
    if (notice) this.#show(notice, 3000 + 40 * (notice.text?.length ?? 0));
  }

  #show(notice: Notice, milliseconds: number): void {
    this.shown.value = [...this.shown.value, notice];
    const pass = (): void => {
      if (this.#held === notice && this.shown.value.includes(notice)) this.#clock.after(TIME_AFTER_HOLD, pass);
      else this.withdraw(notice);
    };
    this.#clock.after(milliseconds, pass);
  }
}
