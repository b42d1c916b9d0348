import { at } from '../brush.ts';
import type { Ctx } from '../types.ts';

export type Point = readonly [x: number, y: number];

/** Draws as if further off: shrunk to `scale`, toward a vanishing point. */
export function inDistance(ctx: Ctx, [x, y]: Point, scale: number, draw: () => void): void {
  at(ctx, x * (1 - scale), y * (1 - scale), { scale }, draw);
}

/** Path data for where `inDistance` would put one point. */
export function toward([vanishX, vanishY]: Point, scale: number, x: number, y: number): string {
  return ` ${vanishX + (x - vanishX) * scale} ${vanishY + (y - vanishY) * scale}`;
}
