import { painters, pictures } from 'virtual:pictures';
import { lookUp } from '../../engine/story.ts';
import { fetchFile } from '../../platform/downloads.ts';
import { DecodedPictures } from '../own/decoded-pictures.ts';
import { ownArt } from '../own/pictures.ts';
import type { Thing } from '../thing.ts';
import type { Setting } from '../types.ts';

export const DECODED = new DecodedPictures(async (url) =>
  createImageBitmap(await fetchFile(url, (response) => response.blob())),
);
export const OWN_ART = ownArt(pictures, (url) => DECODED.open(url));

export async function loadSetting(id: string): Promise<Setting> {
  const setting = (await OWN_ART.setting(id)) ?? (await lookUp(painters, id)?.())?.default;
  if (!setting) throw new Error(`No painter for the setting "${id}"`);
  return setting;
}

async function loadThing(id: string): Promise<Thing | undefined> {
  const { default: groups } = await import('virtual:things');
  return (await groups.find(({ ids }) => ids.includes(id))?.load())?.things[id];
}

export async function thingFor(id: string): Promise<Thing | undefined> {
  return (await OWN_ART.thing(id)) ?? loadThing(id);
}

let laterLooks: Promise<unknown> | undefined;

/** Everyone who is not in the first scene. It is asked for once, since each `import()` takes a turn of the event loop. */
export function fetchLaterLooks(): Promise<unknown> {
  laterLooks ??= import('#game/later-looks');
  return laterLooks;
}
