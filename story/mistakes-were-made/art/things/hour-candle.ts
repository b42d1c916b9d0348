import { at, haze } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, piece } from '../../../art/things/parts/solids.ts';
import { hourCandle } from '../props/belfry-clues.ts';

/** The hour candle, where it fell and went out. */
export default function paint(ctx: Ctx): void {
  haze(ctx, 4, 36, 94, 18, INK, 0.85);
  piece(ctx, 'M-94 34q-2-14 16-13q12-8 26-1q20 2 12 14q0 12-22 9q-26 5-32-9z', '#f4e0b8', 2);
  for (const [x, y, radius] of [
    [-30, 48, 4],
    [-84, 52, 3],
  ] as const)
    bead(ctx, x, y, radius, '#f4e0b8');
  at(ctx, 90, 4, { angle: -1.6, scale: 1.48 }, () => hourCandle(ctx));
}
