import type { Branch, CatalogueEntries, Target, WrittenBook, WrittenScene } from './schema.ts';

export type CatalogueName = keyof CatalogueEntries;
/** `book` is the folder that the entry was written in, if any. */
export type Entry<Name extends CatalogueName> = CatalogueEntries[Name] & { book?: string };
export type Catalogues = { [Name in CatalogueName]: Record<string, Entry<Name>> };

/** The compiler works out its music, and which of the book's chapters it is in, counting from 1. */
export type Scene = WrittenScene & {
  id: string;
  book: string;
  bgm: string;
  chapterNumber: number;
  /** The gallery's settings that it shows, each with the ids of the lines that do. */
  pictures?: Record<string, string[]>;
};
export type Book = WrittenBook & { id: string; chapterCount: number };

/** An outline with the books that have loaded. Outside the game, all of them have. */
export interface Story extends StoryOutline, Pick<Catalogues, BookCatalogue> {
  /** A scene is only an outline until its book has loaded. */
  scenes: Record<string, Scene | SceneOutline>;
}

/** All that the menu, the lists of saves, the tallies and the achievements ask of a scene. */
export type SceneOutline = Pick<
  Scene,
  'id' | 'book' | 'title' | 'chapter' | 'chapterNumber' | 'bg' | 'bgm' | 'ending' | 'formerIds' | 'pictures'
>;

/** The catalogues whose entries are read only inside a book, and so come with it. */
export const BOOK_CATALOGUES = ['backgrounds', 'evidence', 'items', 'words', 'cases'] as const;
export type BookCatalogue = (typeof BOOK_CATALOGUES)[number];

/** The catalogues of what a player can hold. */
export const HELD_CATALOGUES = ['evidence', 'items', 'words'] as const;
type HeldCatalogue = (typeof HELD_CATALOGUES)[number];

/** A story before its books have loaded: no lines, and none of a book's own entries. */
export interface StoryOutline extends Omit<Catalogues, BookCatalogue> {
  books: Record<string, Book>;
  scenes: Record<string, SceneOutline>;
  /**
   * Whose each thing that can be held is, by keys such as "evidence/key", so that no stored id is unknown.
   * Those of items and words come with the first book to load.
   */
  owners: Record<`${HeldCatalogue}/${string}`, { book?: string }>;
}

/** The ids of the evidence, whether or not their books have loaded. */
export function evidenceIds({ owners }: StoryOutline, book?: string): string[] {
  return Object.entries(owners).flatMap(([key, owner]) => {
    const [name, id = ''] = key.split('/');
    return name === 'evidence' && (!book || owner.book === book) ? [id] : [];
  });
}

/** Ids also come from saves and addresses, where "constructor" must find nothing. */
export function lookUp<Value>(table: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

export function isLoaded(scene: SceneOutline | undefined): scene is Scene {
  return scene !== undefined && 'lines' in scene;
}

export function outlineOf(story: StoryOutline, id: string): SceneOutline {
  const scene = lookUp(story.scenes, id);
  if (!scene) throw new Error(`There is no scene "${id}"`);
  return scene;
}

export function sceneOf(story: Story, id: string): Scene {
  const scene = outlineOf(story, id);
  if (!isLoaded(scene)) throw new Error(`The book of the scene "${id}" has not loaded`);
  return scene;
}

/** Nothing, if there is no such scene or its book has not loaded. */
export function findScene(story: Story, id: string): Scene | undefined {
  return [lookUp(story.scenes, id)].find(isLoaded);
}

export function loadedScenes(story: Story): Scene[] {
  return Object.values(story.scenes).filter(isLoaded);
}

export function bookOf(story: StoryOutline, id: string): Book {
  const book = lookUp(story.books, id);
  if (!book) throw new Error(`There is no book "${id}"`);
  return book;
}

export function booksInOrder(story: StoryOutline): Book[] {
  return Object.values(story.books).sort((a, b) => a.order - b.order);
}

/** `found` has the endings that have been read through, and the scenes that have been reached. */
export function isBookOpen({ opensAfter }: Book, found: Record<'endings' | 'scenes', readonly string[]>): boolean {
  const isFound = (what: keyof typeof found): boolean =>
    opensAfter?.[what]?.some((id) => found[what].includes(id)) ?? false;
  return !opensAfter || isFound('endings') || isFound('scenes');
}

export function scenesOf(story: Story, book: string): Scene[] {
  return loadedScenes(story).filter((scene) => scene.book === book);
}

export function endingsOf(story: StoryOutline, book: string): string[] {
  return Object.values(story.scenes).flatMap((scene) => (scene.book === book && scene.ending ? [scene.id] : []));
}

/** Of these, the first whose condition holds is taken. */
export function branchesOf(target: Target): Branch[] {
  if (typeof target === 'string') return [{ scene: target }];
  return target.flatMap(({ past, ...branch }) =>
    past ? [{ if: { all: [branch.if ?? {}, past.if] }, scene: past.scene }, branch] : [branch],
  );
}

export function targetScenes(target: Target): string[] {
  return branchesOf(target).map((branch) => branch.scene);
}
