import { at } from '../brush.ts';
import { loadMagic } from '../load-magic.ts';
import { THING_REACH } from '../thing.ts';
import { newCanvas, packed, whole } from './canvases.ts';
import type { Baked, Orders } from './jobs.ts';
import { thingFor } from './sources.ts';

export async function* bakeThing({
  id,
  pixels,
  power,
  writing = {},
  file,
}: Orders['thing']): AsyncGenerator<void, Baked<'thing'>> {
  const [paint, magic] = await Promise.all([thingFor(id), loadMagic(power)]);
  if (!paint) return packed([]);
  yield;
  const ctx = newCanvas({ width: pixels, height: pixels });
  at(ctx, pixels / 2, pixels / 2, { scale: pixels / 2 / THING_REACH }, () => paint(ctx, magic, writing));
  return file ? { ...packed([]), file: await ctx.canvas.convertToBlob() } : packed([whole(ctx)]);
}
