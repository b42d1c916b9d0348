import { at, fill, oval, sparkle, stroke } from '#art/brush.ts';
import { CREAM, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { milk, saucer } from '../../../art/things/parts/crockery.ts';
import { crease, RED_INK } from '../../../art/things/parts/papers.ts';
import { glint, piece } from '../../../art/things/parts/solids.ts';

/** A place laid for somebody small: a napkin, a child's fork and milk. */
export default function paint(ctx: Ctx): void {
  piece(ctx, oval(0, 30, 94, 54), '#9a3060', 3, () => {
    ctx.setLineDash([1, 4]);
    stroke(ctx, oval(0, 30, 88, 49), GOLD, 1.6);
  });
  at(ctx, 48, -44, { scale: 0.95 }, () => milk(ctx));
  saucer(ctx, 6, 38, 54, 33);
  piece(ctx, 'M-24 44L-20-2 0 18 18 46Q-4 52-24 44z', '#d8c8f0', 3);
  piece(ctx, 'M-18 46Q-12 8 4-20Q22 10 32 44Q8 54-18 46z', CREAM, 7, () => {
    crease(ctx, 'M4-20Q2 20 14 50');
    stroke(ctx, 'M-18 40Q8 48 32 38', '#7fa4ec', 2);
  });
  at(ctx, -66, 26, { angle: 0.1 }, () => {
    piece(ctx, 'M-10-34h3.6v16h4.6v-17h3.6v17h4.6v-16H10v20q0 8-7.5 11V12h-5V-3Q-10-6-10-14z', SILVER, 1.5);
    piece(ctx, 'M-3 6H3Q12 32 0 34Q-12 32-3 6z', GOLD, 3, () => fill(ctx, sparkle(0, 24, 4.5), RED_INK));
  });
  glint(ctx, -74, -8, 6, SILVER);
}
