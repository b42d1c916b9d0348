import { marksFor } from './blocking.ts';
import { at } from './brush.ts';
import { paintFigure } from './figures/figure.ts';
import { frameFor, inUnits, type Size } from './frame.ts';
import { placements, STILL_TIME } from './motion.ts';
import { paintSprite } from './sprites.ts';
import { type Ctx, type FigureSpec, GROUND, type Magic, type Motion, type Setting, type Spot } from './types.ts';

export interface Shot {
  id: string;
  setting: Setting;
  size: Size;
  magic: Magic;
  scenery?: readonly string[];
}

export type Sitter = Pick<FigureSpec, 'look' | 'emotion' | 'pose' | 'wand'>;

/** Pauses after each layer, so that whoever bakes it can turn to something more urgent. */
export function* paintPlane(
  ctx: Ctx,
  { id, setting, size, magic, scenery }: Shot,
  plane: 'back' | 'front',
): Generator<void> {
  for (const [index, layer] of setting[plane].entries()) {
    inUnits(ctx, size, () => layer(ctx, frameFor(size, magic, `${id}/${plane}/${index}`, scenery)));
    yield;
  }
}

export function motionsOf({ id, setting, size, magic, scenery }: Shot): Motion[] {
  return setting.motion(frameFor(size, magic, id, scenery));
}

export function spotsOf({ id, setting, size, magic, scenery }: Shot): Record<string, Spot> {
  return setting.spots?.(frameFor(size, magic, id, scenery)) ?? {};
}

function paintMotions(ctx: Ctx, motions: Motion[], front: boolean): void {
  for (const [index, motion] of motions.entries()) {
    if (Boolean(motion.front) !== front) continue;
    ctx.globalCompositeOperation = motion.additive ? 'lighter' : 'source-over';
    for (const { x, y, size, angle, alpha } of placements(motion, index, STILL_TIME)) {
      at(ctx, x, y, { scale: size / motion.size, angle, alpha }, () => paintSprite(ctx, motion.sprite, motion.size));
    }
  }
}

/** One whole frame, stacked as the stage stacks it. The front plane needs a clear `scratch` canvas of the same size. */
export function* paintStill(ctx: Ctx, scratch: Ctx, shot: Shot, cast: Sitter[]): Generator<void> {
  const { size, setting } = shot;
  const motions = motionsOf(shot);
  yield* paintPlane(ctx, shot, 'back');
  inUnits(ctx, size, () => paintMotions(ctx, motions, false));
  inUnits(ctx, size, () => {
    for (const [index, { x, facing, scale }] of marksFor(cast.length, size).entries()) {
      const sitter = cast[index];
      if (sitter) at(ctx, x, GROUND, { scale }, () => paintFigure(ctx, { ...sitter, facing, light: setting.light }));
    }
  });
  yield* paintPlane(scratch, shot, 'front');
  ctx.drawImage(scratch.canvas, 0, 0);
  inUnits(ctx, size, () => paintMotions(ctx, motions, true));
}
