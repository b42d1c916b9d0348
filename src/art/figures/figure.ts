import { at, haze, slab, within } from '../brush.ts';
import { INK, LAVENDER, mix } from '../palette.ts';
import type { Area, Ctx, FigureSpec } from '../types.ts';
import { paintBody } from './body.ts';
import { lookFor } from './looks.ts';
import type { Point } from './pen.ts';
import { skeletonFor } from './skeleton.ts';
import { smoothly } from './smooth.ts';

/** Every figure in every pose fits here, with its feet at (0, 0). Students stand about 330 units tall, adults 400. */
export const FIGURE_BOX: Area = { x: -190, y: -480, width: 380, height: 500 };

function paintOnFloor(ctx: Ctx, spec: FigureSpec): void {
  const look = lookFor(spec.look);
  const skeleton = skeletonFor(look, spec);
  const pen = { ctx, light: spec.light.color, side: spec.light.from === spec.facing ? 1 : -1 };
  const { x, y, width } = FIGURE_BOX;
  // Capes and hair end at the floor instead of sinking through it.
  const aboveFloor = slab(x, y, width, (skeleton.stance.grounded ? 3 : 8) - y, 0);
  at(ctx, 0, 0, { flip: spec.facing === 'left' }, () => {
    haze(ctx, 0, 1, skeleton.lying ? 180 : 115, 18, INK, 0.75);
    // A breath of the key light parts dark hair from a dark sky.
    if (!skeleton.lying) haze(ctx, ...skeleton.head, 108, 108, mix(pen.light, LAVENDER, 0.6), 0.3);
    within(ctx, aboveFloor, () => paintBody(pen, look, skeleton));
  });
}

/** Given a `part`, it paints only that, which is quicker. */
export function paintFigure(ctx: Ctx, spec: FigureSpec, part?: Area): void {
  smoothly(ctx, FIGURE_BOX, (scratch) => {
    if (part) scratch.clip(slab(part.x, part.y, part.width, part.height, 0));
    paintOnFloor(scratch, spec);
  });
}

/** A square about the middle of the head. */
export function faceArea(spec: FigureSpec, reach: number): Area {
  const { x, y } = faced(skeletonFor(lookFor(spec.look), spec).head, spec);
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

/** The middle of the face, and its height from chin to crown. */
export function headAt(spec: FigureSpec): { x: number; y: number; size: number } {
  const look = lookFor(spec.look);
  return { ...faced(skeletonFor(look, spec).head, spec), size: 100 * look.build.head };
}

function faced([x, y]: Point, spec: FigureSpec): { x: number; y: number } {
  return { x: spec.facing === 'left' ? -x : x, y };
}

/** Where the wand's light belongs, or null when none is held. */
export function wandTip(spec: FigureSpec): { x: number; y: number } | null {
  const { leading, trailing } = skeletonFor(lookFor(spec.look), spec);
  const tip = leading.wandTip ?? trailing.wandTip;
  return tip ? faced(tip, spec) : null;
}

/** Where the leading hand is, for pictures in which people hold things or each other. */
export function handAt(spec: FigureSpec): { x: number; y: number } {
  return faced(skeletonFor(lookFor(spec.look), spec).leading.palm, spec);
}
