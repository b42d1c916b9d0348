import { at, slab } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, PEWTER, piece } from '../../../art/things/parts/solids.ts';
import { smile } from '../props/eggs.ts';
import { pillow } from '../props/stair-clues.ts';

/** The butter knife that Noll borrowed. */
export default function paint(ctx: Ctx): void {
  pillow(ctx, 0, 6, -0.1, 1.9);
  at(ctx, 0, 0, { angle: -0.5 }, () => {
    piece(ctx, slab(-98, -10, 76, 20, 9), '#f0dcb0', 4);
    piece(ctx, 'M-22-7L0-9Q50-22 82-16Q102 0 82 16Q40 22 0 9L-22 7z', PEWTER, 3);
    piece(ctx, slab(-26, -10, 9, 20), BRASS, 2);
    piece(ctx, 'M16-8Q36-22 58-14Q70 2 56 15Q30 20 16 8z', '#ffe060', 3, () => smile(ctx, 41, 0, 14, '#986010'));
  });
}
