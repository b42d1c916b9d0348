import { fill, repeat, slab, sparkle, stroke } from '#art/brush.ts';
import { SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** What Luna leaves on the windowsill. */
export default function paint(ctx: Ctx): void {
  plank(ctx, 'M-96 62l12-26H84l12 26v16H-96z', '#a06860');
  piece(ctx, 'M-88 50q-12-34 0-70q50-22 102 0q12 36 0 70q-52 14-102 0z', '#9848b0', 10, () =>
    fill(ctx, sparkle(-37, 12, 22), SILVER),
  );
  for (const [x, y] of [
    [-88, -20],
    [14, -20],
  ] as const)
    bead(ctx, x, y, 5, SILVER);
  piece(ctx, 'M28 10q14 20 0 40h26q-14-20 0-40z', '#fce8b8', 3);
  for (const peel of ['M24 11q17-20 34 0z', 'M24 49q17 14 34 0z']) piece(ctx, peel, '#d83040', 2);
  stroke(ctx, 'M41 1l4-11M39 28v5m5-4v4', '#482020', 2.4);
  piece(ctx, slab(68, 24, 20, 28, 2), SILVER, 4, () =>
    repeat(6, (turn) => stroke(ctx, `M68 ${27 + turn * 4}l20 2`, '#8890d0', 1)),
  );
  wire(ctx, 'M65 23h26M65 53h26', WOOD, 5);
  wire(ctx, 'M78 48c-24 20 20 18 2 46', SILVER, 1.4);
}
