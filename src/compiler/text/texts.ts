/** Every text that a player reads, each with an id that stays the same when it is reworded. */

import { basename } from 'node:path';
import { scenesInOrder } from '../../engine/analysis/flow.ts';
import { booksInOrder, lookUp, type Story } from '../../engine/story.ts';
import { GAME_FILE, GAME_KEY } from '../schema/game.ts';
import type { Field, Path } from '../schema/walk.ts';
import { bookOfFile, type Compiled } from '../story/compile.ts';

/** Where a text is written: under `path` in the entry `entry` of a story's table, or of a file of messages. */
export interface TextLocation {
  file: string;
  table?: keyof Story;
  entry?: string;
  path: Path;
  /** The text is the last name of the path, and not the value under it. */
  isKey?: boolean;
}

export interface Text {
  id: string;
  text: string;
  /**
   * A `line` may have markup; `words` is a list of what a player may type; `derived` makes one variable from another;
   * a `form` is a word as one blank needs it, which only a translation has; `game` is a text of game.json.
   */
  kind: 'plain' | 'line' | 'words' | 'derived' | 'form' | 'game' | 'message';
  places: TextLocation[];
  book?: string;
  scene?: string;
  speaker?: string;
  conditions: unknown[];
}

/** The entries of the story in reading order: each book's cover, scenes and catalogues, and then the shared ones. */
function entriesInOrder(story: Story): [table: keyof Story, id: string][] {
  const catalogues = (Object.keys(story) as (keyof Story)[]).filter((table) => table !== 'books' && table !== 'scenes');
  const ownedBy = (book?: string): [keyof Story, string][] =>
    catalogues.flatMap((table) =>
      Object.entries<{ book?: string }>(story[table] as Record<string, { book?: string }>)
        .filter(([, entry]) => entry.book === book)
        .map(([id]): [keyof Story, string] => [table, id]),
    );
  return [
    ...booksInOrder(story).flatMap((book): [keyof Story, string][] => [
      ['books', book.id],
      ...scenesInOrder(story, book).map(({ id }): [keyof Story, string] => ['scenes', id]),
      ...ownedBy(book.id),
    ]),
    ...ownedBy(),
  ];
}

/** A word of a blank, as that blank needs it. The field is one of the blank's `words`. */
function formOf(story: Story, { name, path, value: word }: Field, place: Omit<TextLocation, 'path'>): Text {
  return {
    id: `${place.entry}/${name.replace(/words\.\d+$/, word)}`,
    text: lookUp(story.words, word)?.text ?? '',
    kind: 'form',
    places: [{ ...place, path: [...path.slice(0, -2), 'forms', word] }],
    book: bookOfFile(place.file),
    scene: place.entry,
    conditions: [],
  };
}

/** Where a book's own file refers to a text by its words, as it does to a chapter. */
function placesReferringTo({ files, fields }: Compiled, book: string, { role, value }: Field): TextLocation[] {
  const key = `books/${book}`;
  return (fields[key] ?? [])
    .filter((it) => role.declares && it.role.refersTo === role.declares && it.value === value)
    .map(({ path, isKey }) => ({ file: files[key] ?? '', table: 'books', entry: book, path, isKey }));
}

/** The title, notices and credits of game.json. */
function gameTexts({ fields }: Compiled): Text[] {
  return (fields[GAME_KEY] ?? [])
    .filter(({ role }) => role.prose)
    .map(({ value, path }) => ({
      id: `${GAME_KEY}/${path.at(-1)}`,
      text: value,
      kind: 'game',
      places: [{ file: GAME_FILE, path }],
      conditions: [],
    }));
}

export function storyTexts(compiled: Compiled): Text[] {
  const { story, files, fields } = compiled;
  const texts = gameTexts(compiled);
  const sharedTexts = new Map<string, Text>();
  for (const [table, entry] of entriesInOrder(story)) {
    const file = files[`${table}/${entry}`] ?? '';
    const own = fields[`${table}/${entry}`] ?? [];
    const book = bookOfFile(file);
    const scene = table === 'scenes' ? entry : undefined;
    for (const field of own) {
      const { role, name, path, value, speaker, conditions } = field;
      if (!role.prose) continue;
      const place = { file, table, entry, path };
      const shared = role.isShared ? `${book} ${role.prose} ${role.declares} ${value}` : '';
      if (sharedTexts.get(shared)?.places.push(place)) continue;
      const places = [place, ...placesReferringTo(compiled, book ?? '', field)];
      const id = `${scene ?? `${table}/${entry}`}/${name}`;
      const text = { id, text: value, kind: role.prose, places, book, scene, speaker, conditions };
      texts.push(text);
      if (shared) sharedTexts.set(shared, text);
    }
    texts.push(...own.filter(({ role }) => role.hasForms).map((it) => formOf(story, it, { file, table, entry })));
  }
  return texts;
}

/** `files` holds each file of the source language's messages, by its path. */
export function messageTexts(files: Record<string, string>): Text[] {
  return Object.entries(files).flatMap(([file, json]) =>
    Object.entries<string>(JSON.parse(json.trim())).map(([name, text]) => ({
      id: `interface/${basename(file, '.json')}.${name}`,
      text,
      kind: 'message' as const,
      places: [{ file, path: [name] }],
      conditions: [],
    })),
  );
}

/** Finds a text by its id, or a form such as "scene/sentence.blanks.did.ate@twins" by the word that it is a form of. */
export function finderOf(texts: Text[]): (id: string) => Text | undefined {
  const byId = new Map(texts.map((text) => [text.id, text]));
  return (id) => {
    const [plain = '', beside] = id.split('@');
    const text = byId.get(plain);
    if (beside === undefined || !text) return text;
    const isNeighbor = (other: Text): boolean =>
      other.kind === 'form' && other.scene === text.scene && other.id.endsWith(`.${beside}`);
    if (text.kind !== 'form' || !texts.some(isNeighbor)) return undefined;
    const places = text.places.map((it) => ({ ...it, path: it.path.with(-1, `${it.path.at(-1)}@${beside}`) }));
    return { ...text, id, places };
  };
}
