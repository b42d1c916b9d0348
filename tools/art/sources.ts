/** Where the tools get a picture from: the file that a book brings, or else its painter. */
import { readFileSync } from 'node:fs';
import { loadImage } from '@napi-rs/canvas';
import { type OwnArt, ownArt } from '../../src/art/own/pictures.ts';
import type { Image } from '../../src/art/types.ts';
import { ownPicturesOf } from '../../src/compiler/media/inventory.ts';
import { findPainter, type PainterKind } from '../../src/compiler/media/painters.ts';
import type { Story } from '../../src/engine/story.ts';
import { GAME_FOLDER, importDefault } from './game/folder.ts';

export function sourcesOf(story: Story, folder = GAME_FOLDER): OwnArt {
  const open = async (path: string): Promise<Image> => (await loadImage(readFileSync(path))) as unknown as Image;
  const own = ownArt(ownPicturesOf(story, folder), open);
  const painterOf = <Painter>(kind: PainterKind, id: string, book?: string): Promise<Painter> | undefined => {
    // A painter can be looked at before any catalogue lists it.
    const path = [book, ...Object.keys(story.books)].map((home) => findPainter(folder, kind, id, home)).find(Boolean);
    return path ? importDefault(path) : undefined;
  };
  return {
    setting: async (id) => (await own.setting(id)) ?? painterOf('settings', id, story.backgrounds[id]?.book),
    thing: async (id) =>
      (await own.thing(id)) ?? painterOf('things', id, (story.evidence[id] ?? story.items[id])?.book),
    figure: own.figure,
  };
}
