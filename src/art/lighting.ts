import { fill, haze, radial, repeat, TURN } from './brush.ts';
import { fade } from './palette.ts';
import { noise } from './random.ts';
import type { Area, Ctx, Swarm } from './types.ts';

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

/** Rays of uneven width that fan out all round (x, y), and die away at `reach`. */
export function paintRays(ctx: Ctx, x: number, y: number, reach: number, color: string, alpha: number): void {
  const paint = radial(ctx, x, y, reach, ...[0.5, 0.22, 0.07, 0].map((share) => fade(color, alpha * share)));
  // Three fans of different counts overlap, which softens their edges.
  for (const count of [11, 17, 29]) {
    let rays = '';
    repeat(count, (ray) => {
      const edge = (turn: number): string => {
        const angle = ((ray + turn) / count) * TURN + count;
        return ` ${x + Math.cos(angle) * reach} ${y + Math.sin(angle) * reach}`;
      };
      rays += `M${x} ${y}${edge(0)}${edge(0.15 + noise(ray + count) * 0.4)}z`;
    });
    fill(ctx, rays, paint);
  }
}
