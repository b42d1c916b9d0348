import { at, fill, haze } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, glint, piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { eggCup } from '../props/eggs.ts';

/** Mira's desk, afloat, with its lid ajar. */
export default function paint(ctx: Ctx): void {
  haze(ctx, 0, 88, 70, 9, INK, 0.7);
  at(ctx, 0, -6, { angle: 0.05 }, () => {
    wire(ctx, 'M-62 30q10 24-4 40h-8M62 30q-10 24 4 40h8M-58 52H58', '#504068', 6);
    plank(ctx, 'M-84 4H84V36q-84 12-168 0z', '#884c44');
    piece(ctx, 'M-90 8l14-32H76l14 32z', '#dca470', 2);
    fill(ctx, 'M-76 2l9-22H30l5 22z', '#281428');
    plank(ctx, 'M-67-20L-84-48H42L30-20z', '#b87858');
    wire(ctx, 'M-36-48q14-18 28 0', BRASS, 4);
    at(ctx, 60, -2, { scale: 1.3 }, () => eggCup(ctx, 0, 0));
  });
  for (const x of [-44, 0, 46]) glint(ctx, x, 76 - Math.abs(x) / 9, 6, '#a8f8d8');
}
