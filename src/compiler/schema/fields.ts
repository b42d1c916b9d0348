/** The smallest parts that story files are made of. */
import * as z from 'zod';
import { type IdKind, withRole } from './roles.ts';

export const id = z.string().regex(/^[A-Za-z0-9][\w-]*$/, 'An id is made of letters, digits, "-" and "_"');
export const ownId = withRole(id, { isOwnId: true });
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'A color is written like "#ffd27a"');

/** Words that no player reads here, and that are therefore not translated. */
export const phrase = z.string().trim().min(1);
export const prose = withRole(phrase, { prose: 'plain' });
export const sharedProse = withRole(phrase, { prose: 'plain', isShared: true });
export const typedWords = withRole(z.array(phrase).min(1), { prose: 'words', isShared: true });

export const FACT = 'person or fact introduced in this book';
export const FLAG = 'flag set in this book';

export function ref(kind: IdKind): z.ZodString {
  return withRole(id, { refersTo: kind });
}

export function refs(kind: IdKind): z.ZodArray<z.ZodString> {
  return z.array(ref(kind));
}

export function oneOrMoreRefs(kind: IdKind): z.ZodType<string[]> {
  return z.union([ref(kind).transform((only) => [only]), refs(kind).min(1)]);
}

export function declares(kind: IdKind): z.ZodString {
  return withRole(id, { declares: kind });
}

export function fileOf<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<typeof id, Entry> {
  return z.record(id, entry);
}

type KeysOf<Value> = Value extends unknown ? keyof Value : never;
type Differing<Read, Type> = Exclude<KeysOf<Read>, KeysOf<Type>> | Exclude<KeysOf<Type>, KeysOf<Read>>;

/** Has tsc check that a schema reads the engine's type, and that neither has a field that the other lacks. */
export function schemaOf<Type>() {
  return <Schema extends z.ZodType<Type>>(
    schema: Schema &
      ([Differing<z.output<Schema>, Type>] extends [never]
        ? unknown
        : { differsIn: Differing<z.output<Schema>, Type> }),
  ): Schema => schema;
}
