import { repeat, slab } from '#art/brush.ts';
import { GOLD, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, glint, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { chalkCross, checkers } from '../props/kitchen-things.ts';

/** A showing power draws the way from the piano stool to the X. */
export default function paint(ctx: Ctx): void {
  piece(ctx, slab(-92, -86, 184, 172, 16), '#6c5490', 2, () => {
    checkers(ctx, 52, 22);
    plank(ctx, slab(52, -30, 44, 90), '#48304c');
    wire(ctx, 'M84-34L58-74', INK, 7);
    wire(ctx, 'M8 34v28M32 34v28', WOOD, 5);
    piece(ctx, slab(2, 24, 36, 12, 5), '#c02848', 2);
    chalkCross(ctx, -62, 68, 15);
    repeat(6, (_, share) => bead(ctx, 20 + share * 46, 8 - share * 58, 2.6, GOLD));
    repeat(15, (_, share) => bead(ctx, 60 - share * 118, -52 + share * 110, 2.6, GOLD));
    glint(ctx, 68, -54, 10);
  });
}
