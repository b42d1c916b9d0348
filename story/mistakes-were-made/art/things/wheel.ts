import { at, oval, repeat, slab, stroke, TURN } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { WOOL } from '../props/belfry-clues.ts';

/** The wheel on its beam, and the rope, all in order. */
export default function paint(ctx: Ctx): void {
  plank(ctx, slab(-98, -36, 100, 34, 3), '#784050');
  at(ctx, -4, -20, {}, () => {
    repeat(8, (spoke) =>
      at(ctx, 0, 0, { angle: (spoke * TURN) / 8 + 0.2 }, () => piece(ctx, slab(0, -4, 64, 8), '#a86850', 2)),
    );
    wire(ctx, oval(0, 0, 64), '#b87858', 13);
    bead(ctx, 0, 0, 13, '#585070');
    wire(ctx, 'M-44-57A72 72 0 0 1 72 0V112', '#e8c898', 5);
    piece(ctx, slab(63, 40, 18, 62, 9), CREAM, 4, () =>
      repeat(7, (band) => stroke(ctx, `M58 ${44 + band * 11}l28-9`, [WOOL, CREAM, '#3858c0'][band % 3] ?? CREAM, 10)),
    );
  });
}
