import { at, haze } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { hourCandle } from '../props/belfry-clues.ts';

/** The hour candle, where it fell and went out. */
export default function paint(ctx: Ctx): void {
  plank(ctx, 'M-98 62l14-92H84l14 92z', '#785060');
  haze(ctx, 0, 34, 90, 16, INK, 0.7);
  piece(ctx, 'M20-22Q24-50 48-50T78-22q-30 8-58 0z', BRASS, 5);
  wire(ctx, 'M16-22q32 10 66 0', BRASS, 4);
  piece(ctx, 'M-90 30q-4-16 14-16q10-12 24-2q16 4 8 18q2 16-18 12q-22 8-28-12z', '#f4e0b8', 2);
  at(ctx, 80, 16, { angle: -1.54, scale: 1.02 }, () => hourCandle(ctx));
}
