import type { Canvas } from '@napi-rs/canvas';
import { marksFor } from '../../src/art/blocking.ts';
import { at } from '../../src/art/brush.ts';
import { paintFigure } from '../../src/art/figures/figure.ts';
import { frameFor, inUnits, paintLayer, type Size } from '../../src/art/frame.ts';
import { placements, STILL_TIME } from '../../src/art/motion.ts';
import { paintSprite } from '../../src/art/sprites.ts';
import { type Ctx, GROUND, type Magic, type Motion, type Setting } from '../../src/art/types.ts';
import { newCanvas } from './canvas.ts';

export async function importSetting(id: string): Promise<Setting> {
  const file = id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return (await import(`../../src/art/settings/${file}.ts`)).default;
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

/** One frame of a setting, stacked as the stage stacks it. */
export async function paintStill(id: string, size: Size, looks: string[], magic: Magic): Promise<Canvas> {
  const { light, back, front, motion } = await importSetting(id);
  const { canvas, ctx } = newCanvas(size.width, size.height);
  const motions = motion(frameFor(size, magic, id));
  for (const [index, layer] of back.entries()) paintLayer(ctx, size, layer, magic, `${id}/back/${index}`);
  inUnits(ctx, size, () => paintMotions(ctx, motions, false));
  inUnits(ctx, size, () => {
    for (const [index, { x, facing, scale }] of marksFor(looks.length, size).entries()) {
      const look = looks[index] ?? '';
      at(ctx, x, GROUND, { scale }, () =>
        paintFigure(ctx, { look, emotion: 'neutral', pose: 'stand', facing, light, wand: false }),
      );
    }
  });
  const near = newCanvas(size.width, size.height);
  for (const [index, layer] of front.entries()) paintLayer(near.ctx, size, layer, magic, `${id}/front/${index}`);
  canvas.getContext('2d').drawImage(near.canvas, 0, 0);
  inUnits(ctx, size, () => paintMotions(ctx, motions, true));
  return canvas;
}
