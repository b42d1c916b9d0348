import { at, fill, glow, haze, stroke } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { milk, saucer, stub } from '../../../art/things/parts/crockery.ts';
import { BRASS, piece, plank, wisp } from '../../../art/things/parts/solids.ts';

/** Warm milk and a night-light, riding on a stair of their own. */
export default function paint(ctx: Ctx): void {
  for (const [x, y] of [
    [-60, 72],
    [-42, 51],
  ] as const) {
    plank(ctx, `M${x - 24} ${y}h112q-2 12-18 16h-94z`, '#7a4868');
    piece(ctx, `M${x - 22} ${y - 9}h106l8 9q1 3-3 3H${x - 27}q-4 0-3-3z`, '#b88070', 2);
  }
  plank(ctx, 'M-60 28H84Q82 44 64 45H-60z', '#7a4868');
  piece(ctx, 'M-54 10H76L90 28q2 5-4 5H-66q-6 0-4-5z', '#c08868', 3, () => haze(ctx, -24, 18, 60, 16, GOLD, 0.8));
  at(ctx, 40, -18, { scale: 0.9 }, () => milk(ctx));
  wisp(ctx, 34, -24, 46);
  wisp(ctx, 48, -26, 32);
  saucer(ctx, -26, 18, 30, 8, BRASS);
  glow(ctx, -26, -22, 70, AMBER, 0.5);
  at(ctx, -26, 15, { scale: 0.85 }, () => stub(ctx, 22));
  const globe = 'M-44 17C-66-10-50-36-41-46L-44-60Q-26-55-8-60L-11-46C-2-36 14-10-8 17Q-26 24-44 17z';
  fill(ctx, globe, fade(GOLD, 0.2));
  stroke(ctx, globe, fade(CREAM, 0.8), 1.2);
  stroke(ctx, 'M-48-4Q-51-20-42-34', fade(CREAM, 0.8), 2.6);
}
