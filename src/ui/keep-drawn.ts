import { effect } from '@preact/signals-core';

/** An effect that waits for the running code to end, so that any number of changes cost one drawing. */
export function keepDrawn(draw: () => void): void {
  queueMicrotask(() => {
    let isDrawn = false;
    effect(() => {
      // This second run reads nothing, and so is the last.
      if (isDrawn) return keepDrawn(draw);
      isDrawn = true;
      try {
        draw();
      } catch (error) {
        // An effect that throws is ended, and one faulty view would freeze the overlay for good.
        reportError(error);
      }
    });
  });
}
