import { haze } from '../brush.ts';
import type { Area, Ctx, Swarm } from '../types.ts';

/** Light falling on what is already painted. Unlike a glow, it leaves the shadows dark. For back layers only. */
export function lightPool(
  ctx: Ctx,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  color: string,
  alpha = 1,
): void {
  ctx.save();
  ctx.globalCompositeOperation = 'color-dodge';
  haze(ctx, x, y, radiusX, radiusY, color, alpha);
  ctx.restore();
}

/** Dust that hangs in a beam. */
export function dust(area: Area, color: string, count = 18): Swarm {
  return { sprite: { shape: 'mote', color }, size: 13, area, count, life: 8, scatter: 6, wander: 12, additive: true };
}
