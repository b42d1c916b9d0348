import { at } from '../brush.ts';
import { paintArm } from './arms.ts';
import { paintAccent, paintBrows, paintFace } from './face.ts';
import type { Look } from './look.ts';
import type { Pen } from './pen.ts';
import { paintBodice, paintSkirt } from './robe.ts';
import type { Skeleton } from './skeleton.ts';

function paintHead(pen: Pen, { skin, features, head }: Look, { expression }: Skeleton): void {
  if (features) paintFace(pen, skin, features, expression);
  head(pen, expression);
  if (!features) return;
  paintBrows(pen.ctx, expression, features.brow);
  // The reserved keep their tears in their eyes.
  if (features.candor > 0.86) paintAccent(pen.ctx, expression);
}

/** Stacks every part of a figure, far to near. */
export function paintBody(pen: Pen, look: Look, skeleton: Skeleton): void {
  const { ctx } = pen;
  const { build } = look;
  const { lying, throat, lean, head, tilt, leading, trailing } = skeleton;
  const onTorso = (draw?: (pen: Pen) => void): void =>
    at(ctx, ...throat, { angle: lean, scale: build.girth, scaleY: build.torso }, () => draw?.(pen));
  const onHead = (draw?: (pen: Pen) => void): void =>
    at(ctx, ...head, { angle: tilt, scale: build.head }, () => draw?.(pen));
  // A sleeper's cape settles over them instead of standing out behind.
  const drape = lying
    ? { angle: lean - 0.3, scale: 0.8 }
    : { angle: lean / 2, scale: build.girth, scaleY: build.torso };
  at(ctx, ...throat, drape, () => look.cape?.(pen));
  at(ctx, ...head, { angle: lying ? tilt : tilt / 4, scale: build.head }, () => look.tresses?.(pen));
  onHead(look.mane);
  if (leading.behind) paintArm(pen, look, leading);
  if (trailing.behind) paintArm(pen, look, trailing);
  paintSkirt(pen, look, skeleton);
  onTorso(() => paintBodice(pen, look));
  if (!trailing.behind) paintArm(pen, look, trailing, trailing.carries ? look.carried : undefined);
  if (!leading.behind && !leading.raised) paintArm(pen, look, leading);
  onTorso(look.collar);
  onHead(() => paintHead(pen, look, skeleton));
  if (leading.raised) paintArm(pen, look, leading);
}
