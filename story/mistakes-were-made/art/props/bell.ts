import { fill, haze, linear, repeat, sparkle, stroke, within } from '#art/brush.ts';
import { fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

/** 280 by 270, hanging from the origin. */
export const BELL =
  'M-22 0v22C-70 24-78 56-80 104C-82 180-104 214-136 244q-8 14 2 18Q0 284 134 262q10-4 2-18C104 214 82 180 80 104C78 56 70 24 22 22V0z';

export function bell(ctx: Ctx): void {
  const bronze = linear(
    ctx,
    -130,
    0,
    130,
    0,
    '#e8a858',
    '#583030',
    '#8c5434',
    '#c88848',
    '#ffe0a0',
    '#a86838',
    '#ffd27a',
  );
  fill(ctx, BELL, bronze);
  within(ctx, BELL, () => {
    for (const y of [62, 92, 206, 232]) {
      stroke(ctx, `M-140 ${y}q140 26 280 0`, fade(INK, 0.35), 4);
      stroke(ctx, `M-140 ${y - 3}q140 26 280 0`, fade(GOLD, 0.6), 2);
    }
    repeat(7, (_, share) => fill(ctx, sparkle(share * 132 - 66, 86 + Math.sin(share * 3.14) * 3, 8), GOLD));
    fill(ctx, sparkle(2, 162, 34), fade(INK, 0.35));
    fill(ctx, sparkle(0, 159, 33), '#f0c070');
    for (const x of [-90, -20, 70]) haze(ctx, x, 262, 60, 34, '#48b098', 0.4);
  });
}
