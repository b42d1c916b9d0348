import { readOn } from '../../systems/commands.ts';
import type { Uses } from '../ui.ts';

export type Click = Pick<MouseEvent, 'detail' | 'timeStamp' | 'clientX' | 'clientY'>;

/** Touch screens do not all count taps, so a quick second one in the same spot is known by these. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };
/** No system takes two clicks further apart than this for a double click. */
const SLOWEST_DOUBLE_CLICK = 1000;

function follows(click: Click, earlier: Click, milliseconds: number): boolean {
  const moved = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY);
  return click.timeStamp - earlier.timeStamp < milliseconds && moved < DOUBLE_TAP.pixels;
}

/**
 * Keeps the second half of a double click from acting on whatever the first half brought up.
 * A key or a gamepad clicks with a `detail` of 0, and always counts.
 */
export class ClickGuard {
  /** The last click, and whether it was meant to read on or to choose. */
  #last: { click: Click; wasReading: boolean } | undefined;
  #byTouch = false;

  /** Safari calls every click a mouse's, so the press has to tell. */
  notePress({ pointerType }: Pick<PointerEvent, 'pointerType'>): void {
    this.#byTouch = pointerType === 'touch';
  }

  /** Quick clicks all read on, unless the first did something else, such as choosing or closing a dialog. */
  mayRead(click: Click): boolean {
    const last = this.#last;
    const goesOnReading = last?.wasReading && follows(click, last.click, SLOWEST_DOUBLE_CLICK);
    if (!goesOnReading && (click.detail === 2 || this.#isQuickRepeat(click))) return false;
    this.#last = { click, wasReading: true };
    return true;
  }

  mayDecide(click: Click): boolean {
    const isStray = click.detail > 1 || this.#isQuickRepeat(click);
    // A stray click is remembered too, so that a run of them stays stray however long it lasts.
    this.#last = { click, wasReading: isStray && this.#last?.wasReading === true };
    return !isStray;
  }

  /** Wraps a handler that reads on. */
  reading(act: () => void): (click: Click) => void {
    return (click) => this.mayRead(click) && act();
  }

  /** Wraps a handler that chooses. */
  deciding(act: () => void): (click: Click) => void {
    return (click) => this.mayDecide(click) && act();
  }

  #isQuickRepeat(click: Click): boolean {
    if (click.detail !== 1 || !this.#last || !(this.#byTouch || this.#last.wasReading)) return false;
    return follows(click, this.#last.click, DOUBLE_TAP.milliseconds);
  }
}

/** For a click on the text or the picture. */
export function clickToReadOn(ui: Uses<'reader' | 'pacing' | 'clicks'>, event: MouseEvent): void {
  const isOnControl = event.composedPath().some((part) => part instanceof Element && part.matches('button, form'));
  if (!isOnControl && ui.clicks.mayRead(event)) readOn(ui);
}
