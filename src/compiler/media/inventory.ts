/** The pictures and recordings that a story needs, and where each lies. */

import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { OwnPictures } from '../../art/own/pictures.ts';
import type { Story } from '../../engine/story.ts';
import { INTERFACE_SOUNDS } from '../../engine/vocabulary.ts';

/** A file that an entry of a catalogue names. */
export interface OwnFile {
  table: keyof Story;
  id: string;
  field: string;
  name: string;
  /** Its book's folder, within the story's. */
  book: string;
  kind: 'picture' | 'recording';
}

export function ownFilesOf(story: Story): OwnFile[] {
  const named = (table: keyof Story, id: string, book = '', field: string, name?: string): OwnFile[] =>
    name ? [{ table, id, field, name, book, kind: field === 'file' ? 'recording' : 'picture' }] : [];
  return [
    ...(['backgrounds', 'evidence', 'items'] as const).flatMap((table) =>
      Object.entries(story[table]).flatMap(([id, { book, image }]) => named(table, id, book, 'image', image)),
    ),
    ...Object.entries(story.characters).flatMap(([id, { book, images = {} }]) =>
      Object.entries<string>(images).flatMap(([emotion, name]) =>
        named('characters', id, book, `images.${emotion}`, name),
      ),
    ),
    ...(['tracks', 'sounds'] as const).flatMap((table) =>
      Object.entries(story[table]).flatMap(([id, { book, file }]) => named(table, id, book, 'file', file)),
    ),
  ];
}

/** A name that was typed composed may lie on the disk decomposed, as macOS leaves it, or the other way round. */
export function pathOf(folder: string, { book = '', name }: { book?: string; name: string }): string {
  const paths = [name, name.normalize('NFC'), name.normalize('NFD')].map((it) => join(folder, book, it));
  return paths.find((path) => existsSync(path)) ?? join(folder, book, name);
}

export const OGG = /\.ogg$/i;

/** The name of the MP3 that lies beside an Ogg file, for the browsers that cannot play that. */
export function mp3TwinOf(folder: string, { book, name }: { book?: string; name: string }): string | undefined {
  const twin = name.replace(OGG, '.mp3');
  return twin !== name && existsSync(pathOf(folder, { book, name: twin })) ? twin : undefined;
}

/** `address` turns a file's path into whatever will open it. */
export function ownPicturesOf(story: Story, folder: string, address: (path: string) => string = String): OwnPictures {
  const at = (book: string | undefined, name: string): string => address(pathOf(folder, { book, name }));
  const settings = Object.entries(story.backgrounds).flatMap(([id, { book, image, focus, positions }]) =>
    image ? [[id, { file: at(book, image), focus, positions }]] : [],
  );
  const things = Object.entries({ ...story.items, ...story.evidence }).flatMap(([id, { book, image }]) =>
    image ? [[id, at(book, image)]] : [],
  );
  const figures = Object.values(story.characters).flatMap(({ book, figure, images }) => {
    const files = Object.entries<string>(images ?? {}).map(([emotion, name]) => [emotion, at(book, name)]);
    return images ? [[figure, Object.fromEntries(files)]] : [];
  });
  return {
    settings: Object.fromEntries(settings),
    things: Object.fromEntries(things),
    figures: Object.fromEntries(figures),
  };
}

/** The path of each recording, by a name such as "music/theme.ogg". */
export function recordingsOf(story: Story, folder: string): Record<string, { path: string; isOwn: boolean }> {
  const rendered = (kind: string, id: string): [string, { path: string; isOwn: boolean }][] =>
    ['ogg', 'mp3']
      .map((format) => `${kind}/${id}.${format}`)
      .flatMap((name) =>
        existsSync(join('assets', name)) ? [[name, { path: join('assets', name), isOwn: false }]] : [],
      );
  const fromTable = (table: 'tracks' | 'sounds', kind: string): ReturnType<typeof rendered> =>
    Object.entries(story[table]).flatMap(([id, { book, file }]): ReturnType<typeof rendered> => {
      if (!file) return rendered(kind, id);
      const names = [file, ...[mp3TwinOf(folder, { book, name: file }) ?? []].flat()];
      // With a twin it is like any other recording, of which a browser takes the format that it plays.
      return names.map((name) => [
        `${kind}/${id}${extname(name).toLowerCase()}`,
        { path: pathOf(folder, { book, name }), isOwn: names.length === 1 },
      ]);
    });
  const beds = Object.values(story.backgrounds).flatMap(({ ambience }) =>
    ambience ? rendered('ambience', ambience) : [],
  );
  // The interface has its sounds even in a game that lists none.
  const interfaceSounds = INTERFACE_SOUNDS.filter((id) => !Object.hasOwn(story.sounds, id)).flatMap((id) =>
    rendered('sounds', id),
  );
  return Object.fromEntries([
    ...interfaceSounds,
    ...fromTable('tracks', 'music'),
    ...fromTable('sounds', 'sounds'),
    ...beds,
  ]);
}
