import { at, haze, slab, within } from '../brush.ts';
import { INK } from '../palette.ts';
import type { Area, Ctx, FigureSpec } from '../types.ts';
import { paintArm } from './arms.ts';
import { paintAccent, paintBrows, paintFace } from './face.ts';
import type { Look } from './look.ts';
import { lookFor } from './looks.ts';
import type { Pen, Point } from './pen.ts';
import { paintBodice, paintLegs, paintSkirt } from './robe.ts';
import { type Skeleton, skeletonFor } from './skeleton.ts';

/** Every figure in every pose fits here, with its feet at (0, 0). Students stand about 330 units tall, adults 400. */
export const FIGURE_BOX: Area = { x: -190, y: -480, width: 380, height: 500 };

function paintHead(pen: Pen, { skin, features, head }: Look, { expression }: Skeleton): void {
  if (features) paintFace(pen, skin, features, expression);
  head(pen, expression);
  if (!features) return;
  paintBrows(pen.ctx, expression, features.brow);
  paintAccent(pen.ctx, expression);
}

function paintBody(pen: Pen, look: Look, skeleton: Skeleton): void {
  const { ctx } = pen;
  const { build } = look;
  const { throat, lean, head, tilt, leading, trailing } = skeleton;
  const onTorso = (draw?: (pen: Pen) => void): void =>
    at(ctx, ...throat, { angle: lean, scale: build.girth, scaleY: build.torso }, () => draw?.(pen));
  const onHead = (draw?: (pen: Pen) => void): void =>
    at(ctx, ...head, { angle: tilt, scale: build.head }, () => draw?.(pen));
  onTorso(look.cape);
  onHead(look.mane);
  if (leading.behind) paintArm(pen, look, leading);
  if (trailing.behind) paintArm(pen, look, trailing);
  paintLegs(pen, look, skeleton);
  paintSkirt(pen, look, skeleton);
  onTorso(() => paintBodice(pen, look));
  // A raised forearm passes before the collar; a lowered one hangs from under it.
  const arms = [trailing, leading].filter((arm) => !arm.behind);
  for (const arm of arms) paintArm(pen, look, arm, arm === trailing && arm.grip !== 'open' ? look.carried : undefined);
  onTorso(look.collar);
  onHead(() => paintHead(pen, look, skeleton));
}

export function paintFigure(ctx: Ctx, spec: FigureSpec): void {
  const look = lookFor(spec.look);
  const skeleton = skeletonFor(look, spec);
  const pen = { ctx, light: spec.light.color, side: spec.light.from === spec.facing ? 1 : -1 };
  const { x, y, width } = FIGURE_BOX;
  // Capes and hair end at the floor instead of sinking through it.
  const aboveFloor = slab(x, y, width, (skeleton.stance.grounded ? 3 : 8) - y, 0);
  at(ctx, 0, 0, { flip: spec.facing === 'left' }, () => {
    haze(ctx, 0, 1, spec.pose === 'asleep' ? 180 : 115, 18, INK, 0.75);
    within(ctx, aboveFloor, () => paintBody(pen, look, skeleton));
  });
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
