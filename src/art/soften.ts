import { fade, NAVY } from './palette.ts';
import type { Ctx } from './types.ts';

/** Pixels by which the picture is laid over itself, at half strength. They add up to no shift, and to a smooth bell. */
const SHIFTS = [1, -2, 3, -2];

/**
 * Puts a small opaque canvas out of focus, and dims it so that faces stand out. Safari has no `ctx.filter`, and some
 * browsers scramble pixels that are read back.
 */
export function soften(ctx: Ctx): void {
  const { canvas } = ctx;
  ctx.fillStyle = fade(NAVY, 0.26);
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.globalAlpha = 0.5;
  for (const shift of SHIFTS) {
    ctx.drawImage(canvas, shift, 0);
    ctx.drawImage(canvas, 0, shift);
  }
  ctx.globalAlpha = 1;
}
