import '#game/later-looks';
import { WIDE } from '../../engine/direction/types.ts';
import { paintStill, withPictures } from '../compose.ts';
import { framingOf } from '../framing.ts';
import { paintPlanes, spotsOf } from '../planes.ts';
import type { Baking } from './bakers.ts';
import { fillCanvas, newCanvas, packed, whole } from './canvases.ts';
import type { Orders } from './jobs.ts';
import { paintingOf } from './setting-baker.ts';
import { OWN_ART, thingFor } from './sources.ts';

export async function* bakeStill({ picture, size, monochrome, plate }: Orders['still']): Baking<'still'> {
  const wide = { ...picture, shot: WIDE };
  const { setting: id, power, scenery, writing } = picture;
  const painting = await paintingOf({ id, size, power, scenery, writing });
  const framing = framingOf(wide, { light: painting.setting.light, spots: spotsOf(painting) }, size);
  const ctx = newCanvas(size);
  paintStill(
    ctx,
    wide,
    await withPictures(framing, { ...OWN_ART, thing: thingFor }),
    painting,
    yield* paintPlanes(painting),
  );
  if (monochrome) fillCanvas(ctx, '#808080', 'saturation');
  if (plate && (plate.title || power !== undefined)) {
    ctx.globalCompositeOperation = 'source-over';
    (await import('../emblem/plate.ts')).paintPlate(ctx, size, painting.magic, plate.title);
  }
  return packed([whole(ctx)]);
}
