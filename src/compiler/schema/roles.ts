/** What a field is for. Translation, the reference check and splitting read these roles, and never a field's name. */
import * as z from 'zod';

// biome-ignore format: a word list reads better as a paragraph
/** What an id can refer to, in the words that an error uses. */
export type Kind =
  | 'setting' | 'track' | 'sound' | 'character' | 'item' | 'piece of evidence' | 'book' | 'scene' | 'ending'
  | 'word' | 'case' | 'piece of evidence or item' | 'subject of a shot'
  | 'scene in this book' | 'counter in this book' | 'chapter in this book' | 'flag set in this book'
  | 'person or fact introduced in this book' | 'choice or evidence in this book' | 'ending of an inherited book'
  | 'typed variable' | 'variable typed in this book or one it inherits';

/** A `line` may have markup; `words` is a list of what a player may type; `derived` makes one variable from another. */
export type ProseKind = 'plain' | 'line' | 'words' | 'derived';

export interface Role {
  /** A player reads it, so it is translated and its placeholders are checked. */
  prose?: ProseKind;
  /** Wherever a book repeats these words in this field, they are one text to translate. */
  isShared?: boolean;
  refersTo?: Kind;
  /** Writing it here is what makes it one of these. */
  declares?: Kind;
  /** It names the object that holds it, in errors and in translation keys. */
  isOwnId?: boolean;
}

export const roles = z.registry<Role>();

export function withRole<Schema extends z.ZodType>(schema: Schema, role: Role): Schema {
  const copy = schema.clone();
  roles.add(copy as z.ZodType, role);
  return copy;
}
