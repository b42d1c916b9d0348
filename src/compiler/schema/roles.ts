/** What a field is for. Translation, the reference check and splitting read these roles, and never a field's name. */
import * as z from 'zod';
import type { Story } from '../../engine/story.ts';

// biome-ignore format: a word list reads better as a paragraph
/** What an id can refer to, in the words that an error uses. */
export type IdKind =
  | 'setting' | 'track' | 'sound' | 'character' | 'item' | 'piece of evidence' | 'book' | 'scene' | 'ending'
  | 'effect' | 'word' | 'case' | 'piece of evidence or item' | 'subject of a shot' | 'thing to hold'
  | 'named condition in this book' | 'scene in this book' | 'counter in this book' | 'chapter in this book' | 'flag set in this book'
  | 'person or fact introduced in this book' | 'choice or evidence in this book' | 'ending of an inherited book'
  | 'typed variable' | 'variable typed in this book or one it inherits';

/** The tables in which an id of each kind may be. The kinds that are left out are declared by fields. */
export const TABLES_OF_KIND: Partial<Record<IdKind, (keyof Story)[]>> = {
  setting: ['backgrounds'],
  track: ['tracks'],
  sound: ['sounds'],
  effect: ['effects'],
  character: ['characters'],
  item: ['items'],
  'piece of evidence': ['evidence'],
  'piece of evidence or item': ['evidence', 'items'],
  'thing to hold': ['evidence', 'items', 'props'],
  'subject of a shot': ['evidence', 'items'],
  'choice or evidence in this book': ['evidence'],
  word: ['words'],
  case: ['cases'],
  book: ['books'],
  scene: ['scenes'],
};

/** A `line` may have markup; `words` is a list of what a player may type; `derived` makes one variable from another. */
export type ProseKind = 'plain' | 'line' | 'words' | 'derived';

export interface Role {
  /** A player reads it, so it is translated and its placeholders are checked. */
  prose?: ProseKind;
  /** Wherever a book repeats these words in this field, they are one text to translate. */
  isShared?: boolean;
  refersTo?: IdKind;
  /** Writing it here is what makes it one of these. */
  declares?: IdKind;
  /** It names the object that holds it, in errors and in translation keys. */
  isOwnId?: boolean;
  /** A word of a blank, which a translation may give a form of its own there. */
  hasForms?: boolean;
  /** Errors name a condition as a whole, however deep in it they lie. */
  isCondition?: boolean;
}

export const roles = z.registry<Role>();

export function withRole<Schema extends z.ZodType>(schema: Schema, role: Role): Schema {
  const copy = schema.clone();
  roles.add(copy as z.ZodType, role);
  return copy;
}
