import type { Point } from '../systems/stage-feed.ts';

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Rounds a line's corners by cutting them again and again, keeping its ends. */
export function rounded(points: Point[], passes = 3): Point[] {
  if (passes === 0 || points.length < 3) return points;
  const cut = points
    .slice(1)
    .flatMap((to, index) => [0.25, 0.75].map((share) => between(points[index] ?? to, to, share)));
  return rounded([...points.slice(0, 1), ...cut.slice(1, -1), ...points.slice(-1)], passes - 1);
}

/** Points a steady step apart along a line, for dots. */
export function dotsAlong(points: Point[], step: number): Point[] {
  const dots: Point[] = [];
  let ahead = step;
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; ahead <= length; ahead += step) dots.push(between(from, to, ahead / length));
    ahead -= length;
  }
  return dots;
}
