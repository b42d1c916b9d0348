import { painters, pictures } from 'virtual:pictures';
import { lookUp } from '../../engine/story.ts';
import { fetchFile } from '../../platform/downloads.ts';
import { ownArt } from '../own/pictures.ts';
import title from '../settings/title.ts';
import { loadThing } from '../things/load.ts';
import type { Thing } from '../things/parts/thing.ts';
import type { Setting } from '../types.ts';

export const OWN_ART = ownArt(pictures, async (url) =>
  createImageBitmap(await fetchFile(url, (response) => response.blob())),
);

/** The title picture comes with the worker. Each other painter or file is a download of its own. */
export async function loadSetting(id: string): Promise<Setting> {
  const setting = (await OWN_ART.setting(id)) ?? (id === 'title' ? title : (await lookUp(painters, id)?.())?.default);
  if (!setting) throw new Error(`No painter for the setting "${id}"`);
  return setting;
}

export async function thingFor(id: string): Promise<Thing | undefined> {
  return (await OWN_ART.thing(id)) ?? loadThing(id);
}
