/** The curve of a thread. One that ran through a third star would seem to stop there, so it bows round. */
import type { ChartPlan, StarPosition } from './chart-plan.ts';
import type { ScreenPoint } from './stage-feed.ts';

/** Sideways pulls to try, in pixels, the gentlest first. */
const BOWS = [0, 30, -30, 60, -60, 100, -100, 150, -150];
const CLEARANCE = 24;
const PIXELS_PER_POINT = 12;

function curve(from: StarPosition, to: StarPosition, bow: number, { isSideBySide }: ChartPlan): ScreenPoint[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  // Within a chapter threads are straight, as in a constellation. Between chapters they flow with the book.
  const flow = isSideBySide ? { x: dx * 0.55, y: 0 } : { x: 0, y: dy * 0.55 };
  const lead = from.band === to.band ? { x: dx / 3, y: dy / 3 } : flow;
  const pull = { x: (-dy / length) * bow, y: (dx / length) * bow };
  const count = Math.ceil(length / PIXELS_PER_POINT) + 4;
  return Array.from({ length: count + 1 }, (_, index) => {
    const [t, u] = [index / count, 1 - index / count];
    const along = (axis: 'x' | 'y'): number =>
      u ** 3 * from[axis] +
      3 * u * u * t * (from[axis] + lead[axis] + pull[axis]) +
      3 * u * t * t * (to[axis] - lead[axis] + pull[axis]) +
      t ** 3 * to[axis];
    return { x: along('x'), y: along('y') };
  });
}

export function threadBetween(plan: ChartPlan, from: StarPosition, to: StarPosition): ScreenPoint[] {
  // A way there and the way back share one curve.
  if ((from.y - to.y || from.x - to.x) > 0) return threadBetween(plan, to, from).reverse();
  const others = [...plan.spots.values()].filter((spot) => spot !== from && spot !== to);
  const faultsAt = ({ x, y }: ScreenPoint): number =>
    x < 0 || y < 0 || x > plan.width || y > plan.height
      ? 1
      : Number(others.some((spot) => (spot.x - x) ** 2 + (spot.y - y) ** 2 < CLEARANCE ** 2));
  let best = { points: [] as ScreenPoint[], faults: Infinity };
  for (const bow of BOWS) {
    const points = curve(from, to, bow, plan);
    const faults = points.reduce((sum, point) => sum + faultsAt(point), 0);
    if (faults < best.faults) best = { points, faults };
    if (faults === 0) break;
  }
  return best.points;
}
