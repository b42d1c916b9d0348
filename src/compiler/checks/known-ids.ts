/** The ids of each kind that a story declares. */
import { contentsOf } from '../../engine/interactions/questions.ts';
import { endingsOf, lookUp, type Story, scenesOf } from '../../engine/story.ts';
import { LINE_EFFECTS, NO_EFFECT, NONE, WAND } from '../../engine/vocabulary.ts';
import { FACT, FLAG } from '../schema/fields.ts';
import { type IdKind, TABLES_OF_KIND } from '../schema/roles.ts';
import type { Compiled } from '../story/compile.ts';

/** A kind is left out where it cannot be checked, as when a malformed entry might have declared more of it. */
export type Known = Partial<Record<IdKind, Set<string>>>;

export const VARIABLE = 'variable typed in this book or one it inherits';

/** Malformed entries count too: their own errors are enough. */
export function idsIn(files: Compiled['files'], table: keyof Story, folder = ''): string[] {
  const keys = Object.keys(files).filter((key) => key.startsWith(`${table}/`) && files[key]?.startsWith(folder));
  return keys.map((key) => key.slice(table.length + 1));
}

function declaredIn({ files, fields }: Compiled, kind: IdKind, folder = ''): string[] {
  return Object.entries(fields).flatMap(([key, own]) =>
    files[key]?.startsWith(folder) ? own.filter(({ role }) => role.declares === kind).map(({ value }) => value) : [],
  );
}

export function knownEverywhere(compiled: Compiled): Known {
  const { story, files } = compiled;
  const inTables = Object.entries(TABLES_OF_KIND).map(([kind, tables]) => [
    kind,
    new Set(tables.flatMap((table) => idsIn(files, table))),
  ]);
  const mayEnd = (id: string): boolean => Boolean(lookUp(story.scenes, id)?.ending ?? !lookUp(story.scenes, id));
  return {
    ...Object.fromEntries(inTables),
    // What a subject may be depends on the shot and the setting: see directions.ts.
    'subject of a shot': undefined,
    'choice or evidence in this book': undefined,
    effect: new Set([...LINE_EFFECTS, NO_EFFECT, ...idsIn(files, 'effects')]),
    'thing to hold': new Set([
      NONE,
      WAND,
      ...(['evidence', 'items', 'props'] as const).flatMap((it) => idsIn(files, it)),
    ]),
    ending: new Set(idsIn(files, 'scenes').filter(mayEnd)),
    'typed variable': new Set(declaredIn(compiled, 'typed variable')),
  };
}

export function knownInBook(compiled: Compiled, id: string): Known {
  const { story, files, fields } = compiled;
  const declared = (kind: IdKind, book = id): string[] => declaredIn(compiled, kind, `${book}/`);
  const isWhole = (book: string): boolean =>
    Object.entries(files).every(([key, file]) => !file.startsWith(`${book}/`) || key in fields);
  const book = lookUp(story.books, id);
  const known: Known = {
    'scene in this book': new Set(idsIn(files, 'scenes', `${id}/`)),
    'named condition in this book': book && new Set(declared('named condition in this book')),
    'counter in this book': book && new Set(declared('counter in this book')),
  };
  const inheritedBooks = book?.inherits ?? [];
  if (!book || ![id, ...inheritedBooks].every(isWhole)) return known;
  const ways = scenesOf(story, id).flatMap((scene) => contentsOf(story, scene).ways);
  const choices = ways.flatMap((way) => (way.nextScene && way.id) || []);
  return {
    ...known,
    'chapter in this book': new Set(declared('chapter in this book')),
    [FLAG]: new Set(declared(FLAG)),
    [FACT]: new Set(declared(FACT)),
    'choice or evidence in this book': new Set([...choices, ...idsIn(files, 'evidence')]),
    'ending of an inherited book': new Set(inheritedBooks.flatMap((inheritedBook) => endingsOf(story, inheritedBook))),
    [VARIABLE]: new Set(
      [id, ...inheritedBooks].flatMap((it) => [...declared('typed variable', it), ...declared(VARIABLE, it)]),
    ),
  };
}
