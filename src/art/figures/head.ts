import { slab, within } from '../brush.ts';
import type { Area } from '../types.ts';
import type { Expression } from './expressions.ts';
import { paintBrows } from './eyes.ts';
import { paintAccent, paintFace } from './face.ts';
import type { Look } from './look.ts';
import type { Pen } from './pen.ts';

export function paintHead(pen: Pen, { skin, features, head }: Look, expression: Expression): void {
  if (features) paintFace(pen, skin, features, expression);
  head(pen, expression);
  if (!features) return;
  paintBrows(pen.ctx, expression, features.brow);
  // The reserved keep their tears in their eyes, until they grieve.
  if (features.candor > 0.86 || expression.accent !== 'tear') paintAccent(pen.ctx, expression);
}

/** The parts of a face that move. */
export const PATCHES = {
  eyelids: { x: -40, y: -16, width: 92, height: 43 },
  mouth: { x: -11, y: 24, width: 41, height: 28 },
} satisfies Record<string, Area>;

/** A patch stays inside the face's outline, so that it can lie over the head without doubling its shadow. */
export function paintPatch(pen: Pen, look: Look, expression: Expression, { x, y, width, height }: Area): void {
  const patch = slab(x, y, width, height, 0);
  within(pen.ctx, patch, () =>
    within(pen.ctx, look.features?.outline ?? patch, () => paintHead(pen, look, expression)),
  );
}
