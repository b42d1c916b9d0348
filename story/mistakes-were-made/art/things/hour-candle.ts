import { at, haze, oval } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';
import { hourCandle } from '../props/belfry-clues.ts';

/** The hour candle, where it fell and went out. */
export default function paint(ctx: Ctx): void {
  haze(ctx, 0, 56, 96, 22, INK, 0.6);
  piece(ctx, 'M34 60Q38 34 62 34T92 60z', BRASS, 5);
  wire(ctx, oval(63, 60, 31, 4), BRASS, 3);
  piece(ctx, 'M-96 6q-4-16 14-16q10-12 24-2q16 4 8 18q2 16-18 12q-22 8-28-12z', '#f4e0b8', 2);
  at(ctx, 66, 14, { angle: -1.36, scale: 1.02 }, () => hourCandle(ctx));
}
