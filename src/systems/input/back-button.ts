import { computed } from '@preact/signals-core';
import type { Uses } from '../game.ts';

/** The entries that the game has added to the browser's history. */
export interface Trail {
  /** How many of them lie behind the player: none on the entry that the game was opened in. */
  depth(): number;
  extend(): void;
  goBack(entries: number): void;
  onMove(listener: () => void): void;
}

/**
 * Back closes the top dialog or screen, and at the main menu leaves the game.
 *
 * Each layer gets its entry as it opens, since browsers pass over an entry that was added without a press.
 * One that is closed in some other way leaves its entry for the next to use, and Back passes over any to spare:
 * taking it back then and there would cancel a reload or a link that the player had just asked for.
 */
export function followBackButton(
  { router, dialogs }: Uses<'router' | 'dialogs'>,
  trail: Trail,
  close: () => void,
): void {
  const layers = computed(() => dialogs.stack.value.length + (router.screen.value === 'menu' ? 0 : 1));
  let depth = trail.depth();
  let isLeaving = false;
  const extend = (): void => {
    for (; depth < layers.value; depth++) trail.extend();
  };
  layers.subscribe(extend);
  trail.onMove(() => {
    const steps = depth - trail.depth();
    depth = trail.depth();
    if (steps > 0) isLeaving = layers.value === 0;
    for (let step = 0; step < steps && layers.value > 0; step++) close();
    const spare = depth - layers.value;
    if (steps > 0 && spare > 0) {
      depth -= spare;
      trail.goBack(spare);
    } else if (isLeaving) {
      isLeaving = false;
      trail.goBack(1);
    } else extend();
  });
}
