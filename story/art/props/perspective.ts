import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';

export type Point = readonly [x: number, y: number];

/** Draws as if further off: shrunk to `scale`, toward a vanishing point. */
export function inDistance(ctx: Ctx, [x, y]: Point, scale: number, draw: () => void): void {
  at(ctx, x * (1 - scale), y * (1 - scale), { scale }, draw);
}

/** Path data for where `inDistance` would put one point. */
export function toward([vanishX, vanishY]: Point, scale: number, x: number, y: number): string {
  return ` ${vanishX + (x - vanishX) * scale} ${vanishY + (y - vanishY) * scale}`;
}

/** A stretch of a side wall that runs toward the vanishing point, from the scale `far` to the scale `near`. */
export interface WallSpan {
  vanish: Point;
  x: number;
  far: number;
  near: number;
}

/** Path data for the point at height y, `share` of the way along a span from its far end. */
export function onWall({ vanish, x, far, near }: WallSpan, share: number, y: number): string {
  return toward(vanish, 1 / ((1 - share) / far + share / near), x, y);
}

export function wallPanel(span: WallSpan, from: number, to: number, top: number, bottom: number): string {
  return `M${onWall(span, from, top)}${onWall(span, to, top)}${onWall(span, to, bottom)}${onWall(span, from, bottom)}z`;
}

/** A pointed window in a side wall. */
export function wallLancet(span: WallSpan, from: number, to: number, top: number, bottom: number): string {
  const point = (share: number, drop: number): string => onWall(span, share, top + (bottom - top) * drop);
  return `M${point(from, 1)}${point(from, 0.3)}Q${point(from, 0.1)}${point((from + to) / 2, 0)}Q${point(to, 0.1)}${point(to, 0.3)}L${point(to, 1)}z`;
}
