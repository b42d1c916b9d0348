import { type ReadonlySignal, signal } from '@preact/signals-core';

export type Screen = 'boot' | 'disclaimer' | 'menu' | 'story' | 'gallery' | 'flowchart';

/** Which screen is showing. It exists before the game does, since the first two screens come before the story. */
export class Router {
  readonly #screen = signal<Screen>('boot');
  readonly screen: ReadonlySignal<Screen> = this.#screen;

  go(screen: Screen): void {
    this.#screen.value = screen;
  }
}
