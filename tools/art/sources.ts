/** Where the tools get a picture from: the file that a book brings, or else its painter. */
import { existsSync, readFileSync } from 'node:fs';
import { loadImage } from '@napi-rs/canvas';
import { fileNameOf } from '../../src/art/file-name.ts';
import { type OwnArt, type OwnPictures, ownArt } from '../../src/art/own/pictures.ts';
import type { Thing } from '../../src/art/things/parts/thing.ts';
import type { Image, Setting } from '../../src/art/types.ts';
import { ownPicturesOf } from '../../src/compiler/media/inventory.ts';
import type { Story } from '../../src/engine/story.ts';

async function painterOf<Painter>(folder: string, id: string): Promise<Painter | undefined> {
  const file = new URL(`../../src/art/${folder}/${fileNameOf(id)}`, import.meta.url);
  return existsSync(file) ? (await import(file.href)).default : undefined;
}

function sourcesWith(pictures: OwnPictures): OwnArt {
  const own = ownArt(pictures, async (path) => (await loadImage(readFileSync(path))) as unknown as Image);
  return {
    setting: async (id) => (await own.setting(id)) ?? painterOf<Setting>('settings', id),
    thing: async (id) => (await own.thing(id)) ?? painterOf<Thing>('things', id),
    figure: own.figure,
  };
}

export const PAINTERS = sourcesWith({ settings: {}, things: {}, figures: {} });

export function sourcesOf(story: Story, folder = 'story'): OwnArt {
  return sourcesWith(ownPicturesOf(story, folder));
}
