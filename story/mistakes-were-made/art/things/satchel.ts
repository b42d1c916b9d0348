import { at, fill, slab, sparkle, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece, wire } from '../../../art/things/parts/solids.ts';

/** Garrow's satchel, with one buckle undone. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-70-30C-80-112 80-112 70-30', '#585c78', 9);
  for (const lean of [0.1, -0.06])
    at(ctx, 52, -36, { angle: lean }, () => sheet(ctx, slab(-22, -22, 48, 40), '#c8c8d4'));
  piece(ctx, slab(-84, -38, 168, 122, 14), '#707890', 10);
  piece(ctx, 'M-86-30q0-10 12-10H74q12 0 12 10V20q0 16-20 16H-66q-20 0-20-16z', '#8890a8', 4, () => {
    stroke(ctx, 'M-78-34V18q0 10 14 10H64q14 0 14-10V-34', fade(CREAM, 0.4), 1);
    fill(ctx, sparkle(0, -4, 14), GOLD);
  });
  wire(ctx, 'M-46 4V64M46 4Q46 40 62 48', '#484c68', 12);
  for (const x of [-46, 46]) wire(ctx, slab(x - 9, 46, 18, 15, 3), BRASS, 3);
  wire(ctx, 'M-68-52V-6', DARK_INK, 6);
  bead(ctx, -68, -30, 3);
}
