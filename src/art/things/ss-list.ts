import { at, fill, repeat, stroke } from '../brush.ts';
import { CREAM, SILVER } from '../palette.ts';
import type { Ctx } from '../types.ts';
import { DARK_INK, handwriting, RED_INK, sheet } from './parts/papers.ts';
import { bead, piece } from './parts/solids.ts';

/** Three errands ticked, and a fourth struck out above a row of dots. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 2, { angle: 0.09 }, () => {
    sheet(ctx, `M-56-78${'l7 4 7-4'.repeat(8)}Q52 0 60 58L38 82H-54Q-60 0-56-78z`, '#e4e8fc', () => {
      repeat(4, (errand) => {
        const y = errand * 27 - 42;
        handwriting(ctx, -22, y, 76, 1, DARK_INK, 17);
        if (errand < 3) fill(ctx, `M-47 ${y - 7}l6 4q6-12 15-15q-9 9-14 22z`, '#3848b8');
      });
      stroke(ctx, 'M-46 39L50 32M14 35L52 36', RED_INK, 2.4);
      repeat(9, (dot) => bead(ctx, dot * 9 - 40, 54, 2.3, DARK_INK));
    });
    piece(ctx, 'M60 58Q48 72 38 82Q42 70 36 58Q48 62 60 58z', CREAM, 3);
    piece(ctx, 'M-2-92A15 15 0 1 0 12-70A13 13 0 0 1-2-92z', SILVER, 3);
  });
}
