import type { Area } from '../../art/types.ts';

function spanning(left: number, top: number, right: number, bottom: number): Area {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

const rightOf = ({ x, width }: Area): number => x + width;
const bottomOf = ({ y, height }: Area): number => y + height;

export const isEmpty = ({ width, height }: Area): boolean => width <= 0 || height <= 0;

export function overlap(one: Area, other: Area): Area {
  const [right, bottom] = [Math.min(rightOf(one), rightOf(other)), Math.min(bottomOf(one), bottomOf(other))];
  return spanning(Math.max(one.x, other.x), Math.max(one.y, other.y), right, bottom);
}

export function union(areas: Area[]): Area {
  const [left, top] = [Math.min(...areas.map(({ x }) => x)), Math.min(...areas.map(({ y }) => y))];
  return spanning(left, top, Math.max(...areas.map(rightOf)), Math.max(...areas.map(bottomOf)));
}

export function grown(area: Area, margin: number, across = margin): Area {
  return spanning(area.x - across, area.y - margin, rightOf(area) + across, bottomOf(area) + margin);
}

export function contains(outer: Area, inner: Area): boolean {
  if (isEmpty(inner)) return true;
  return (
    inner.x >= outer.x && inner.y >= outer.y && rightOf(inner) <= rightOf(outer) && bottomOf(inner) <= bottomOf(outer)
  );
}

/** The pixels that an area touches at this scale. */
export function wholePixels(area: Area, scale: number): Area {
  const [right, bottom] = [Math.ceil(rightOf(area) * scale), Math.ceil(bottomOf(area) * scale)];
  return spanning(Math.floor(area.x * scale), Math.floor(area.y * scale), right, bottom);
}
