import type { ScreenPoint } from '../systems/stage-feed.ts';

function between(a: ScreenPoint, b: ScreenPoint, share: number): ScreenPoint {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Points a steady step apart along a line, for dots. */
export function dotsAlong(points: ScreenPoint[], step: number): ScreenPoint[] {
  const dots: ScreenPoint[] = [];
  let ahead = step;
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; ahead <= length; ahead += step) dots.push(between(from, to, ahead / length));
    ahead -= length;
  }
  return dots;
}
