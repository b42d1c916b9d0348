import { project, type View, type Viewport } from '../frame.ts';
import { loadMagic } from '../load-magic.ts';
import { isSpecks } from '../motion.ts';
import { motionsOf, type Painting, paintMotions, paintPlanes, softPlaneOf, spotsOf, viewOf } from '../planes.ts';
import type { Motion } from '../types.ts';
import type { Baking } from './bakers.ts';
import { newCanvas, packed, whole } from './canvases.ts';
import type { Orders } from './jobs.ts';
import { loadSetting } from './sources.ts';
import { bakeSprite } from './sprite-baker.ts';

export async function paintingOf({ power, ...order }: Orders['setting']): Promise<Painting> {
  const [magic, setting] = await Promise.all([loadMagic(power), loadSetting(order.id)]);
  return { ...order, magic, setting };
}

/** In a detail, what is out of sight or would fill the picture is painted into the planes instead of moving. */
function movesIn(view: View, { width, height }: Viewport, motion: Motion): boolean {
  if ('area' in motion) return isSpecks(motion);
  const { x, y } = project(view, motion);
  const size = motion.size * view.scale;
  return (
    size < 0.9 * height && Math.abs(x - width / 2) < width / 2 + size && Math.abs(y - height / 2) < height / 2 + size
  );
}

export async function* bakeSetting(order: Orders['setting']): Baking<'setting'> {
  const painting = await paintingOf(order);
  const view = viewOf(painting);
  const planes = yield* paintPlanes(painting);
  const all = motionsOf(painting);
  const motions = all.filter((motion) => !order.view || movesIn(view, order.size, motion));
  for (const motion of all.filter((it) => !motions.includes(it)))
    paintMotions(planes[motion.front ? 'front' : 'back'], view, [motion]);
  yield;
  const soft = order.view ? newCanvas({ width: 1, height: 1 }) : softPlaneOf(planes, painting);
  const cutouts = [planes.back, planes.front, soft].map(whole);
  for (const { sprite, size } of motions) cutouts.push(await bakeSprite(sprite, size, size * view.scale));
  return {
    ...packed(cutouts),
    view,
    size: order.size,
    light: painting.setting.light,
    spots: spotsOf(painting),
    motions: motions.map((motion) => ({ ...motion, sprite: null })),
  };
}
