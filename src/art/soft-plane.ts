/** The measures of the small, blurred copy of a setting that stands behind close shots. */
import { type Size, type View, type Viewport, wideView } from './frame.ts';
import { HEIGHT } from './types.ts';

/** Its pixels to a unit. */
export const SOFT_SCALE = 0.4;

export function softSize(viewport: Viewport): Size {
  return { width: Math.ceil((viewport.width / wideView(viewport).scale) * SOFT_SCALE), height: HEIGHT * SOFT_SCALE };
}

/** Where it lies on the canvas under a view. */
export function softArea(soft: Size, { x, y, scale }: View): [x: number, y: number, width: number, height: number] {
  const [width, height] = [(soft.width * scale) / SOFT_SCALE, (soft.height * scale) / SOFT_SCALE];
  return [x - width / 2, y, width, height];
}
