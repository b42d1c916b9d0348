import { at, haze } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx, Spot } from '#art/types.ts';

/** Below this height a thing is on the floor, and has a shadow under it. */
const FLOOR = 700;

/** Draws a thing's own painting in its setting, as wide as its spot. */
export function placeThing(ctx: Ctx, { x, y, size }: Spot, paint: (ctx: Ctx) => void): void {
  if (y > FLOOR) haze(ctx, x, y + size * 0.43, size * 0.66, size * 0.12, INK, 0.85);
  at(ctx, x, y, { scale: size / 200 }, () => paint(ctx));
}
