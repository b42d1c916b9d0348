import { at, fill, haze, slab } from '#art/brush.ts';
import { CREAM, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { EGG, EGG_CUP } from '../props/eggs.ts';
import { numeral } from '../props/numerals.ts';

/** The count of eggs and of cups, each one short. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 0.98 }, () => {
    plank(ctx, slab(-96, -80, 192, 158, 8), '#a06c58');
    piece(ctx, slab(-86, -70, 172, 138, 4), '#205058', 1, () => {
      haze(ctx, -20, -30, 60, 22, SILVER, 0.14);
      haze(ctx, -20, 34, 60, 22, SILVER, 0.14);
      for (const bottom of [-12, 54]) numeral(ctx, 41, -4, bottom, 42, '#e0f4ec');
      at(ctx, 50, -12, {}, () => fill(ctx, EGG, '#fce8b8'));
      at(ctx, 50, 54, { scale: 1.35 }, () => fill(ctx, EGG_CUP, '#98c8ff'));
    });
    wire(ctx, 'M-96 80H96', '#c89068', 8);
    wire(ctx, 'M40 73h22', CREAM, 5);
  });
}
