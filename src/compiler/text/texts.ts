/** Every text that a player reads, each with an id that stays the same when it is reworded. */
import { basename } from 'node:path';
import { scenesInOrder } from '../../engine/analysis/flow.ts';
import { booksInOrder, lookUp, type Story } from '../../engine/story.ts';
import type { Compiled } from '../story/compile.ts';

export type Path = (string | number)[];

/** Where a text is written: under `path` in the entry `entry` of a story's table, or of a file of messages. */
export interface Place {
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
   * a `form` is a word as one blank needs it, which only a translation has.
   */
  kind: 'plain' | 'line' | 'words' | 'derived' | 'form' | 'message';
  places: Place[];
  book?: string;
  scene?: string;
  speaker?: string;
  conditions: unknown[];
}

// biome-ignore format: a word list reads better as a paragraph
const PROSE = new Set([
  'text', 'title', 'caption', 'chapter', 'label', 'note', 'lacks', 'prompt', 'notice', 'placeholder', 'submit', 'blank',
  'name', 'about', 'description', 'blurb', 'hint', 'with', 'up', 'down', 'group', 'none',
]);
/** Lists and tables of which every value is prose. */
const ALL_PROSE = new Set(['hints', 'spots', 'without', 'derive']);
/** Tables whose names are the author's, and whose values are ids. */
const NO_PROSE = new Set([
  'moods',
  'poses',
  'marks',
  'enter',
  'exit',
  'gestures',
  'words',
  'chapterMusic',
  'contradicts',
]);

interface Found extends Pick<Text, 'text' | 'kind' | 'speaker' | 'conditions'> {
  name: string;
  path: Path;
}

type Written = Record<string, unknown>;

function isWritten(value: unknown): value is Written {
  return typeof value === 'object' && value !== null;
}

function* textsUnder(value: Written, at: Omit<Found, 'text' | 'kind'>, isInScene: boolean): Generator<Found> {
  const own = value.id ?? value.aside ?? value.reply;
  // Within a scene these ids are unique, so a line keeps its name when it is moved.
  const prefix = typeof own !== 'string' ? at.name : isInScene ? own : at.name.replace(/\d+$/, own);
  const speaker = typeof value.speaker === 'string' ? value.speaker : undefined;
  const parent = String(at.path.at(-1));
  for (const [key, child] of Object.entries(value)) {
    const name = key === 'text' && prefix ? prefix : [prefix, key].filter(Boolean).join('.');
    const conditions = value.if ? [...at.conditions, key === 'else' ? { not: value.if } : value.if] : at.conditions;
    const next = { name, speaker, conditions, path: [...at.path, Array.isArray(value) ? Number(key) : key] };
    if (Array.isArray(child) && (parent === 'typed' || (at.name === 'when' && key === 'words'))) {
      yield { ...next, text: child.join(', '), kind: 'words' };
    } else if (typeof child === 'string' && (ALL_PROSE.has(parent) || PROSE.has(key))) {
      const isLine = isInScene && key === 'text' && own !== undefined;
      yield { ...next, text: child.trim(), kind: parent === 'derive' ? 'derived' : isLine ? 'line' : 'plain' };
    } else if (isWritten(child) && !NO_PROSE.has(key)) yield* textsUnder(child, next, isInScene);
  }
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

function formsIn(story: Story, place: Place): Text[] {
  const { id: scene, book, sentence } = lookUp(story.scenes, place.entry ?? '') ?? {};
  return Object.entries(sentence?.blanks ?? {}).flatMap(([blank, { words }]) =>
    words.map((word) => ({
      id: `${scene}/sentence.blanks.${blank}.${word}`,
      text: lookUp(story.words, word)?.text ?? '',
      kind: 'form' as const,
      places: [{ ...place, path: ['sentence', 'blanks', blank, 'forms', word] }],
      book,
      scene,
      conditions: [],
    })),
  );
}

/** Where a book's cover repeats the name of a chapter. */
function chapterPlaces({ files, written }: Compiled, book: string, chapter: string): Place[] {
  const { chapters = [], chapterMusic = {} } = written[`books/${book}`] as {
    chapters?: unknown[];
    chapterMusic?: object;
  };
  const cover = { file: files[`books/${book}`] ?? '', table: 'books' as const, entry: book };
  const listed = chapters.flatMap((names, index): Path[] => {
    if (Array.isArray(names)) return names.includes(chapter) ? [['chapters', index, names.indexOf(chapter)]] : [];
    return names === chapter ? [['chapters', index]] : [];
  });
  const keyed = Object.hasOwn(chapterMusic, chapter)
    ? [{ ...cover, path: ['chapterMusic', chapter], isKey: true }]
    : [];
  return [...listed.map((path) => ({ ...cover, path })), ...keyed];
}

export function storyTexts(compiled: Compiled): Text[] {
  const { story, files, written } = compiled;
  const texts: Text[] = [];
  /** A chapter, a heading of the board or a list of words is one text, however often a book repeats it. */
  const repeated = new Map<string, Text>();
  for (const [table, entry] of entriesInOrder(story)) {
    const file = files[`${table}/${entry}`] ?? '';
    const book = file.includes('/') ? file.split('/')[0] : undefined;
    const scene = table === 'scenes' ? entry : undefined;
    const root = { name: '', path: [], conditions: [] };
    for (const { name, path, ...found } of textsUnder(written[`${table}/${entry}`] as Written, root, !!scene)) {
      const place = { file, table, entry, path };
      const field = found.kind === 'words' ? 'words' : String(path.at(-1));
      const shared = ['chapter', 'group', 'words'].includes(field) ? `${book} ${field} ${found.text}` : '';
      if (repeated.get(shared)?.places.push(place)) continue;
      const also = field === 'chapter' && book ? chapterPlaces(compiled, book, found.text) : [];
      const id = `${scene ?? `${table}/${entry}`}/${name}`;
      const text = { ...found, id, places: [place, ...also], book, scene };
      texts.push(text);
      if (shared) repeated.set(shared, text);
    }
    if (scene) texts.push(...formsIn(story, { file, table, entry, path: [] }));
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
