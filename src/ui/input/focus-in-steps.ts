import type { Cancel } from '../../systems/clock.ts';
import { afterFrames } from './after-frames.ts';

/**
 * When the focused element is removed, or covered by a dialog, Orca takes the next move of the focus in silence and
 * stays in browse mode. So after a key the focus goes first to the screen or dialog, and a moment later to its target.
 */
export class FocusInSteps {
  #isByKeys = false;
  #pending: { stop: HTMLElement; target: HTMLElement; arrive(): void; cancel: Cancel } | undefined;

  constructor() {
    const capture = { capture: true };
    addEventListener('keydown', (event) => this.#beforeKey(event), capture);
    addEventListener(
      'pointerdown',
      () => {
        this.#isByKeys = false;
        this.#finish();
      },
      capture,
    );
  }

  /** Whether the focus is on its way to something in this layer. */
  isUnderWayIn(layer: HTMLElement): boolean {
    return document.activeElement === this.#pending?.stop && layer.contains(this.#pending.target);
  }

  /** `arrive` focuses the target. */
  move(layer: HTMLElement, target: HTMLElement, arrive: () => void): void {
    const wasLost = !layer.contains(document.activeElement);
    // Orca reads a focused dialog from top to bottom, but only the name of its body. It says nothing of an empty element.
    const stop = layer.querySelector<HTMLElement>('dialog > [data-scrolls], [data-focus-stop]') ?? layer;
    this.#drop();
    if (wasLost && stop !== target && this.#isByKeys && !document.documentElement.classList.contains('gamepad')) {
      if (!stop.hasAttribute('tabindex')) stop.tabIndex = -1;
      stop.toggleAttribute('data-passing-focus', true);
      stop.focus({ preventScroll: true });
      this.#pending = { stop, target, arrive, cancel: afterFrames(() => this.#finish()) };
    } else arrive();
  }

  #drop(): void {
    if (!this.#pending) return;
    const { stop, cancel } = this.#pending;
    cancel();
    stop.removeAttribute('data-passing-focus');
    if (stop.tabIndex < 0) stop.removeAttribute('tabindex');
    this.#pending = undefined;
  }

  /** Returns the target, if the focus has now gone to it. */
  #finish(): HTMLElement | undefined {
    const pending = this.#pending;
    const isDue = pending && document.activeElement === pending.stop && document.hasFocus();
    if (isDue) pending.arrive();
    this.#drop();
    return isDue ? pending.target : undefined;
  }

  /** A key that comes within the pause does what it would have done on the target. */
  #beforeKey(event: KeyboardEvent): void {
    this.#isByKeys = true;
    const target = this.#finish();
    if (event.key !== ' ' || !(target instanceof HTMLButtonElement)) return;
    // Space presses only the button that it went down on.
    const press = (last: KeyboardEvent): void => {
      if (last !== event || event.defaultPrevented) return;
      event.preventDefault();
      target.click();
    };
    addEventListener('keydown', press, { once: true });
  }
}
