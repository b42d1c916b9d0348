/** Fetched with the first power that is named. */
import { findEmblem } from '../emblem/emblem-magic.ts';
import { paintPlate } from '../emblem/plate.ts';
import { paintShowKit } from '../emblem/show-kit.ts';
import { emblemId } from '../emblem/types.ts';
import { loadMagic } from '../load-magic.ts';
import type { Baking } from './bakers.ts';
import { newCanvas, packed, whole } from './canvases.ts';
import type { Orders } from './jobs.ts';

async function* bakeEmblem({ power, pixels }: Orders['emblem']): Baking<'emblem'> {
  const { canvases, ...facts } = await paintShowKit(power, pixels);
  yield;
  return { ...packed(canvases.map(whole)), ...facts };
}

async function* nameEmblem({ power }: Orders['emblemName']): Baking<'emblemName'> {
  const emblem = await findEmblem(power);
  yield;
  return { ...packed([]), id: emblemId(emblem), names: emblem.shapes.map(({ names }) => names) };
}

async function* bakePlate({ power, size, title }: Orders['plate']): Baking<'plate'> {
  const [ctx, magic] = [newCanvas(size), await loadMagic(power)];
  yield;
  paintPlate(ctx, size, magic, title);
  return packed([whole(ctx)]);
}

export const EMBLEM_BAKERS = { emblem: bakeEmblem, emblemName: nameEmblem, plate: bakePlate };
