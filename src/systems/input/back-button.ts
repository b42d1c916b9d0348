import { computed } from '@preact/signals-core';
import type { Uses } from '../game.ts';

/** The entries that the game has added to the browser's history. */
export interface HistoryEntries {
  /** How many of them lie behind the player: none on the entry that the game was opened in. */
  depth(): number;
  push(): void;
  /** Back if negative. */
  go(entries: number): void;
  onMove(listener: () => void): void;
}

/**
 * Back closes the top dialog or screen, and at the main menu leaves the game.
 *
 * Each layer gets its entry as it opens, since browsers pass over an entry that was added without a press.
 * One that is closed in some other way leaves its entry for the next to use, and Back passes over any to spare:
 * taking it back then and there would cancel a reload or a link that the player had just asked for.
 *
 * Back can open a layer too, as when it returns from the flowchart to the pause menu. That one steps forward onto an
 * entry that is there already: adding one during a move makes Chromium pass over all of the game's entries.
 */
export function followBackButton(
  { router, dialogs }: Uses<'router' | 'dialogs'>,
  gameHistory: HistoryEntries,
  close: () => void,
): void {
  const layers = computed(() => dialogs.stack.value.length + (router.screen.value === 'menu' ? 0 : 1));
  let depth = gameHistory.depth();
  let furthest = depth;
  let isLeaving = false;
  let isMoving = false;
  const push = (): void => {
    for (; depth < layers.value; furthest = ++depth) gameHistory.push();
  };
  layers.subscribe(() => isMoving || push());
  gameHistory.onMove(() => {
    const steps = depth - gameHistory.depth();
    depth = gameHistory.depth();
    furthest = Math.max(furthest, depth);
    if (steps > 0) isLeaving = layers.value === 0;
    isMoving = true;
    for (let step = 0; step < steps && layers.value > 0; step++) close();
    isMoving = false;
    const spare = depth - layers.value;
    if (steps > 0 && spare !== 0) {
      const distance = Math.min(-spare, furthest - depth);
      depth += distance;
      gameHistory.go(distance);
    } else if (isLeaving) {
      isLeaving = false;
      gameHistory.go(-1);
    }
  });
}
