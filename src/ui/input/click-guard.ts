import { readOn } from '../../systems/commands.ts';
import type { Ui } from '../ui.ts';

export type Click = Pick<MouseEvent, 'detail' | 'timeStamp' | 'clientX' | 'clientY'>;

/** Touch screens do not all count taps, so a quick second one in the same spot is known by these. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };

/** Keeps the second half of a double click from acting on whatever the first half brought up. */
export class ClickGuard {
  #last: { click: Click; decided: boolean } | undefined;

  /** Wraps a handler that reads on. Quick clicks all count, unless the first made a choice. */
  reading(act: () => void): (click: Click) => void {
    return (click) => {
      if (click.detail === 2 && this.#last?.decided) return;
      this.#last = { click, decided: false };
      act();
    };
  }

  /** Wraps a handler that chooses. A key or a gamepad clicks with a `detail` of 0, and always counts. */
  deciding(act: () => void): (click: Click) => void {
    return (click) => {
      if (click.detail > 1 || (click.detail === 1 && this.#followsReading(click))) return;
      this.#last = { click, decided: true };
      act();
    };
  }

  #followsReading({ timeStamp, clientX, clientY }: Click): boolean {
    if (!this.#last || this.#last.decided) return false;
    const { click } = this.#last;
    const moved = Math.hypot(clientX - click.clientX, clientY - click.clientY);
    return timeStamp - click.timeStamp < DOUBLE_TAP.milliseconds && moved < DOUBLE_TAP.pixels;
  }
}

/** For a click on the text or the picture. */
export function clickToReadOn(ui: Ui, event: MouseEvent): void {
  const isOnControl = event.composedPath().some((part) => part instanceof Element && part.matches('button, form'));
  if (!isOnControl) ui.clicks.reading(() => readOn(ui))(event);
}
