/** Paints a setting's still planes and its moving sprites, under any view. */
import type { SettingState } from '../engine/direction/picture.ts';
import { at, linear } from './brush.ts';
import { frameFor, inView, type View, type Viewport, wideView } from './frame.ts';
import { isSpecks, placements, STILL_TIME } from './motion.ts';
import { fade, INK } from './palette.ts';
import type { Spots } from './positions.ts';
import { SOFT_SCALE, softSize } from './soft-plane.ts';
import { soften } from './soften.ts';
import { paintSprite } from './sprites.ts';
import { type Ctx, HEIGHT, type Magic, type Motion, type Setting } from './types.ts';
import { newCanvas } from './worker/canvases.ts';

export interface Painting extends Partial<SettingState> {
  id: string;
  setting: Setting;
  size: Viewport;
  magic: Magic;
  /** The wide view, unless given. */
  view?: View;
}

/** A motion with its place in the setting's list, which seeds it. */
export type Numbered<Kind> = Kind & { index: number };

export function viewOf({ view, size }: Painting): View {
  return view ?? wideView(size);
}

/** Below a picture that was made short to clear a cover, the floor runs out into the dark. */
function paintFloorFade(ctx: Ctx, half: number): void {
  ctx.fillStyle = linear(ctx, 0, HEIGHT - 90, 0, HEIGHT - 4, fade(INK, 0), INK);
  ctx.fillRect(-half, HEIGHT - 90, 2 * half, 9 * HEIGHT);
}

/** Pauses after each layer, so that whoever bakes it can turn to something more urgent. */
function* paintPlane(ctx: Ctx, painting: Painting, plane: 'back' | 'front'): Generator<void> {
  const { id, setting, size, magic } = painting;
  const view = viewOf(painting);
  for (const [index, layer] of setting[plane].entries()) {
    inView(ctx, view, () => layer(ctx, frameFor(size, magic, `${id}/${plane}/${index}`, painting)));
    yield;
  }
  if (view.y + HEIGHT * view.scale < size.height - 1)
    inView(ctx, view, () => paintFloorFade(ctx, frameFor(size, magic, id).width));
}

export function motionsOf({ id, setting, size, magic, scenery, writing }: Painting): Numbered<Motion>[] {
  return setting.motion(frameFor(size, magic, id, { scenery, writing })).map((motion, index) => ({ ...motion, index }));
}

export function spotsOf({ id, setting, size, magic, scenery, writing }: Painting): Spots {
  return setting.spots?.(frameFor(size, magic, id, { scenery, writing })) ?? {};
}

/** Paints motions as they are at rest. */
export function paintMotions(ctx: Ctx, view: View, motions: readonly Numbered<Motion>[]): void {
  inView(ctx, view, () => {
    for (const motion of motions) {
      ctx.globalCompositeOperation = motion.additive ? 'lighter' : 'source-over';
      for (const { x, y, size, angle, alpha } of placements(motion, motion.index, STILL_TIME))
        at(ctx, x, y, { scale: size / motion.size, angle, alpha }, () => paintSprite(ctx, motion.sprite, motion.size));
    }
  });
}

/** The back plane of a wide shot, with what moves before it, out of focus. `ctx` is of the `softSize`. */
function paintSoftPlane(ctx: Ctx, back: Ctx, painting: Painting): void {
  const { width, height } = ctx.canvas;
  ctx.imageSmoothingQuality = 'medium';
  ctx.drawImage(back.canvas, 0, 0, back.canvas.width, HEIGHT * wideView(painting.size).scale, 0, 0, width, height);
  const behind = motionsOf(painting).filter((motion) => !motion.front && !isSpecks(motion));
  paintMotions(ctx, { x: width / 2, y: 0, scale: SOFT_SCALE }, behind);
  soften(ctx);
}

export interface Planes {
  back: Ctx;
  front: Ctx;
}

export function* paintPlanes(painting: Painting): Generator<void, Planes> {
  const planes = { back: newCanvas(painting.size, false), front: newCanvas(painting.size) };
  for (const plane of ['back', 'front'] as const) {
    // A canvas only records its strokes until it is read, so each layer is read once to be painted in its own turn.
    for (const _ of paintPlane(planes[plane], painting, plane)) {
      planes[plane].getImageData(0, 0, 1, 1);
      yield;
    }
  }
  return planes;
}

export function softPlaneOf({ back }: Planes, painting: Painting): Ctx {
  const soft = newCanvas(softSize(painting.size), false);
  paintSoftPlane(soft, back, painting);
  return soft;
}
