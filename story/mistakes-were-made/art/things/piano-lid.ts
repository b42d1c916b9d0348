import { at, fill, slab, stroke } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { PAPER } from '../../../art/things/parts/papers.ts';
import { piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { chalkCross, checkers } from '../props/kitchen-things.ts';

/** The piano's lid, which shows the floor by the stove. */
export default function paint(ctx: Ctx): void {
  plank(ctx, slab(-92, 52, 184, 34), '#48304c');
  piece(ctx, 'M-90-76H90L78 46H-78z', '#201830', 3, () => {
    at(ctx, 0, 0, { alpha: 0.75 }, () => checkers(ctx, -76, 25));
    wire(ctx, 'M26-78q-10 16-6 32M68-78q10 16 6 32', '#585078', 10);
    chalkCross(ctx, -22, -6, 22);
    stroke(ctx, 'M-80 0L-34-72M30 44L70-20', fade(SILVER, 0.2), 12);
  });
  wire(ctx, 'M-90-76H90L78 46H-78z', '#382848', 7);
  at(ctx, 58, 44, { angle: -0.3 }, () =>
    piece(ctx, slab(-22, -8, 44, 16), '#38986c', 2, () => fill(ctx, slab(-18, -3, 42, 6, 0), PAPER)),
  );
}
