import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { GREEN_INK, RED_INK } from '../../../art/things/parts/papers.ts';
import { bead, PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';
import { markingPlace, nib, splitLine, TRIAL } from '../props/marking-clues.ts';

/** Miss Quarrie's place, and the lines that her pens make. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 0.88, angle: 0.16 }, () => {
    markingPlace(
      ctx,
      '#f03048',
      () => {
        splitLine(ctx, 'M-46 0H82', RED_INK, CREAM, 11);
        wire(ctx, 'M-10-26L84-30', '#e8d8b8', 7);
        nib(ctx, PEWTER, '#10b868');
        bead(ctx, -14, -35, 4.5);
      },
      () => {
        stroke(ctx, TRIAL, GREEN_INK, 10);
        for (const [x, y] of [
          [-42, -3],
          [4, 8],
          [36, -8],
          [78, 3],
        ] as const)
          fill(ctx, oval(x, y, 9, 8), GREEN_INK);
        wire(ctx, 'M-8-28L84-32', '#c84838', 7);
        piece(ctx, 'M-48-26Q-30-40-16-33v10Q-30-16-48-26z', '#d8b078', 2, () =>
          fill(ctx, slab(-50, -40, 24, 26), '#10b868'),
        );
        wire(ctx, 'M-15-28H-2', PEWTER, 10);
      },
    );
  });
}
