/** Divides the story into a small manifest and a script for each book. */
import { booksInOrder, type Scene, type Story, targetScenes } from '../../engine/story.ts';
import type { BookScript } from '../../systems/library.ts';
import { usedIn } from '../media/inventory.ts';

type Table = Record<string, { book?: string }>;

/** Catalogues whose words are read only inside a book. The manifest keeps their ids, for tallies and for saves. */
const BOOKISH = ['backgrounds', 'evidence', 'items', 'words'];

/** All that the menu, the lists of saves, the tallies and the achievements ask of a scene. */
function outlineOf({ id, book, title, chapter, chapterNumber, bg, bgm, ending, formerIds }: Scene): Scene {
  return { id, book, title, chapter, chapterNumber, bg, bgm, ending, formerIds, caption: '', lines: [] };
}

function mapTable(table: Table, change: (id: string, entry: Table[string]) => object | false): Table {
  return Object.fromEntries(
    Object.entries(table).flatMap(([id, entry]) => {
      const changed = change(id, entry);
      return changed ? [[id, changed]] : [];
    }),
  );
}

/** Looks for the id anywhere, so that no new field of the format can use an entry and leave it behind. */
function mentionedIn(parts: unknown): (id: string) => boolean {
  const text = JSON.stringify(parts);
  return (id) => text.includes(JSON.stringify(id));
}

export function splitStory(story: Story): { outline: Story; scripts: Record<string, BookScript> } {
  const books = booksInOrder(story);
  const scenes = Object.values(story.scenes);
  const openings = scenes.filter(({ id }) => books[0] && targetScenes(books[0].start).includes(id));
  const tables = Object.entries(story).filter(([name]) => BOOKISH.includes(name)) as [string, Table][];
  const mapTables = (change: Parameters<typeof mapTable>[1]): BookScript =>
    Object.fromEntries(tables.map(([name, table]) => [name, mapTable(table, change)]));
  const byId = (list: Scene[]): Story['scenes'] => Object.fromEntries(list.map((scene) => [scene.id, scene]));

  const isInOpening = mentionedIn([books[0], openings]);
  const { tracks } = usedIn(story);
  const outline = {
    ...story,
    // The music room counts the tracks, and a build has only those that are played.
    tracks: Object.fromEntries(Object.entries(story.tracks).filter(([id]) => tracks.has(id))),
    ...mapTables((id, entry) => (!entry.book || isInOpening(id) ? entry : { book: entry.book })),
    scenes: byId(scenes.map((scene) => (openings.includes(scene) ? scene : outlineOf(scene)))),
  };
  const scriptOf = (book: (typeof books)[number]): BookScript => {
    const own = scenes.filter((scene) => scene.book === book.id);
    const isUsed = mentionedIn([book, own]);
    return {
      ...mapTables((id, entry) => Boolean(entry.book) && (entry.book === book.id || isUsed(id)) && entry),
      // The opening may be on the page when the rest comes, and stays as it is.
      scenes: byId(own.filter((scene) => !openings.includes(scene))),
    };
  };
  return { outline, scripts: Object.fromEntries(books.map((book) => [book.id, scriptOf(book)])) };
}
