import { at, slab, within } from '../brush.ts';
import type { Ctx, FigureSpec } from '../types.ts';
import { bodyPins, floorOf, groundPins, type Pin, patchesFor } from './assembly.ts';
import { FIGURE_BOX, GESTURE_BOX } from './bounds.ts';
import { peakOf } from './gestures.ts';
import { lookFor } from './looks.ts';
import { type PartShape, paintPart } from './parts.ts';
import type { Pen } from './pen.ts';
import { postureFor } from './poses.ts';
import type { Posture } from './posture.ts';
import { type Landmark, landmarksOf, widthOf } from './skeleton.ts';
import { smoothly } from './smooth.ts';
import { gapBetween, isInFront } from './touches.ts';

export { FIGURE_BOX };

export function paintPins(pen: Pen, pins: Pin[]): void {
  for (const pin of pins) at(pen.ctx, ...pin.at, pin, () => paintPart(pen, pin.part));
}

/** Any moment of a movement, straight onto the canvas. */
export function paintPosture(
  ctx: Ctx,
  posture: Posture,
  light: FigureSpec['light'],
  patches: PartShape[] = [],
  { picture, thing }: Pick<Pen, 'picture' | 'thing'> = {},
): void {
  const pen = { ctx, picture, thing, light: light.color, side: (light.from === 'right') === posture.turn > 0 ? 1 : -1 };
  at(ctx, 0, 0, { scale: widthOf(posture), scaleY: 1 }, () => {
    paintPins(pen, groundPins(posture));
    within(ctx, slab(-600, -600, 1200, 600 + floorOf(posture), 0), () => paintPins(pen, bodyPins(posture, patches)));
  });
}

function momentOf(spec: FigureSpec): Posture {
  return spec.gesture ? peakOf(spec.gesture, postureFor(spec)) : postureFor(spec);
}

/** One whole figure. Under `globalAlpha` it fades as one piece. */
export function paintFigure(ctx: Ctx, spec: FigureSpec): void {
  const posture = momentOf(spec);
  const patches = patchesFor(posture, spec.blink === true, spec.speaking ? 1 : 0);
  smoothly(ctx, spec.gesture || spec.touching ? GESTURE_BOX : FIGURE_BOX, (scratch) =>
    paintPosture(scratch, posture, spec.light, patches, spec),
  );
}

/** The middle of the face, and its height from chin to crown. */
export function headAt(spec: FigureSpec): Landmark & { size: number } {
  return { ...landmarksOf(momentOf(spec)).head, size: 100 * lookFor(spec.look).build.head };
}

/** Where the wand's light belongs, or null when none is held. */
export function wandTip(spec: FigureSpec): Landmark | null {
  return landmarksOf(momentOf(spec)).wandTip;
}

/** How far apart the feet of two who touch are, and whether this one is drawn in front. */
export function touchOf(spec: FigureSpec): { gap: number; isInFront: boolean } | undefined {
  if (!spec.touching) return undefined;
  const { kind, leads, other } = spec.touching;
  const [own, theirs] = [
    postureFor({ ...spec, touching: undefined }),
    postureFor({ ...other, facing: 'left', wand: false }),
  ];
  return { gap: gapBetween(kind, own, theirs), isInFront: kind === 'embrace' ? isInFront(own, theirs, leads) : leads };
}

/** Where the leading hand is, for pictures in which people hold things or each other. */
export function handAt(spec: FigureSpec): Landmark {
  return landmarksOf(momentOf(spec)).hand;
}
