import { fill, haze, oval, stroke } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { saucer } from '../../../art/things/parts/crockery.ts';
import { piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** A stool where somebody has waited for four days. */
export default function paint(ctx: Ctx): void {
  haze(ctx, 0, 78, 96, 18, GOLD, 0.35);
  wire(ctx, 'M0-30V44', '#784838', 11);
  wire(ctx, 'M-42-34L-66 82M42-34L66 82M-54 22H54', '#a06848', 12);
  piece(ctx, oval(0, -44, 72, 32), '#885038', 3);
  piece(ctx, oval(0, -54, 72, 32), '#c89060', 3, () =>
    stroke(ctx, 'M-26-70l-2 30M-9-71l-1 31M8-70l1 30M25-69l2 29', '#482418', 3.4),
  );
  saucer(ctx, 0, 74, 42, 13);
  for (const x of [-15, 15])
    piece(ctx, oval(x, 70, 15, 8), '#e0a850', 3, () => {
      for (const hole of [-6, 0, 6]) fill(ctx, oval(x + hole, 69, 1.2), WOOD);
    });
}
