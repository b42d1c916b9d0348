/** Divides the story into a small manifest and a script for each book. */

import {
  BOOK_CATALOGUES,
  booksInOrder,
  loadedScenes,
  type Scene,
  type SceneOutline,
  type Story,
} from '../../engine/story.ts';
import type { BookScript } from '../../systems/library.ts';
import { GAME_KEY } from '../schema/game.ts';
import type { Compiled } from './compile.ts';
import { openingScenes, referredToBy, withUsedMedia } from './uses.ts';

type Table = Record<string, { book?: string }>;

function outlineFrom(scene: Scene): SceneOutline {
  const { id, book, title, chapter, chapterNumber, bg, bgm, ending, formerIds, pictures } = scene;
  return { id, book, title, chapter, chapterNumber, bg, bgm, ending, formerIds, pictures };
}

function mapTable(table: Table, change: (id: string, entry: Table[string]) => object | false): Table {
  return Object.fromEntries(
    Object.entries(table).flatMap(([id, entry]) => {
      const changed = change(id, entry);
      return changed ? [[id, changed]] : [];
    }),
  );
}

export function splitStory({ story, fields }: Pick<Compiled, 'story' | 'fields'>): {
  /** The outline, with the opening and the entries that it uses. */
  outline: Story;
  scripts: Record<string, BookScript>;
} {
  const books = booksInOrder(story);
  const scenes = loadedScenes(story);
  const openings = openingScenes(story);
  // A build has only the settings that are shown, and the tracks that are played.
  const built = withUsedMedia({ story, fields });
  const tables = BOOK_CATALOGUES.map((name): [string, Table] => [name, built[name]]);
  const mapTables = (change: (key: string, entry: Table[string]) => object | false): BookScript =>
    Object.fromEntries(
      tables.map(([name, table]) => [name, mapTable(table, (id, entry) => change(`${name}/${id}`, entry))]),
    );
  const byId = <Item extends SceneOutline>(list: Item[]): Record<string, Item> =>
    Object.fromEntries(list.map((scene) => [scene.id, scene]));

  const inOpening = referredToBy(fields, [
    GAME_KEY,
    `books/${books[0]?.id}`,
    ...openings.map(({ id }) => `scenes/${id}`),
  ]);
  const isMetLater = (person: string): boolean => !inOpening.has(`characters/${person}`);
  const isCounted = (key: string): boolean => key.startsWith('evidence/');
  const outline = {
    ...story,
    // Named conditions have been written out where they are used.
    books: Object.fromEntries(Object.entries(story.books).map(([id, { conditions: _, ...book }]) => [id, book])),
    characters: Object.fromEntries(
      Object.entries(story.characters).map(([id, it]) => [id, isMetLater(id) ? { ...it, about: undefined } : it]),
    ),
    owners: mapTable(story.owners, (key, owner) => isCounted(key) && owner),
    // Only their painters are wanted in play.
    props: {},
    tracks: built.tracks,
    ...mapTables((key, entry) => (!entry.book || inOpening.has(key)) && entry),
    scenes: byId(scenes.map((scene) => (openings.includes(scene) ? scene : outlineFrom(scene)))),
  };
  const scriptOf = (book: (typeof books)[number]): BookScript => {
    const own = scenes.filter((scene) => scene.book === book.id);
    const ownKeys = Object.entries(story).flatMap(([name, table]: [string, Table]) =>
      Object.keys(table).flatMap((id) => (table[id]?.book === book.id ? [`${name}/${id}`] : [])),
    );
    const used = referredToBy(fields, [`books/${book.id}`, ...ownKeys]);
    return {
      ...mapTables((key, entry) => Boolean(entry.book) && (entry.book === book.id || used.has(key)) && entry),
      // Any book may be the first to load, so each brings all that the outline left out of these.
      characters: Object.fromEntries(Object.entries(story.characters).filter(([id]) => isMetLater(id))),
      owners: mapTable(story.owners, (key, owner) => !isCounted(key) && owner),
      // The opening may be on the page when the rest comes, and stays as it is.
      scenes: byId(own.filter((scene) => !openings.includes(scene))),
    };
  };
  return { outline, scripts: Object.fromEntries(books.map((book) => [book.id, scriptOf(book)])) };
}
