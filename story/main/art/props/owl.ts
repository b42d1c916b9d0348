import { at, fill, oval, rimmed } from '#art/brush.ts';
import { GOLD, INK, LAVENDER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

/** The owl that watches the grounds, perched on (x, y). */
export function paintOwl(ctx: Ctx, x: number, y: number, scale = 1): void {
  at(ctx, x, y, { scale }, () => {
    rimmed(
      ctx,
      'M-9 0l-9 12 2-20q-4-14 2-24q-3-8-2-18l9 6q7-2 14 0l9-6q1 10-2 18q8 18-6 32z',
      '#160f38',
      LAVENDER,
      1.5,
      -1,
    );
    for (const eye of [-6, 6]) {
      fill(ctx, oval(eye, -35, 4), GOLD);
      fill(ctx, oval(eye, -35, 1.8), INK);
    }
  });
}
