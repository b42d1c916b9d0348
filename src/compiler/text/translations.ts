/** A language's texts, as they lie in `translations/<locale>/` beside each book and in `messages/<locale>/`. */
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { getNodeValue } from 'jsonc-parser';
import * as z from 'zod';
import type { Story } from '../../engine/story.ts';
import { parseJson } from '../story/json.ts';
import { nearMiss, type Problem } from '../story/problem.ts';
import { finderOf, type Text } from './texts.ts';
import { wordingFault } from './wording-check.ts';

/** `of` is the fingerprint of the original that it was made from; `story:stamp` adds it to a bare text. */
const entrySchema = z.union([z.string(), z.strictObject({ text: z.string(), of: z.string() })]);

export interface Translated {
  text: string;
  of?: string;
  file: string;
  /** Its name in that file. */
  key: string;
}

export interface Translation {
  locale: string;
  entries: Map<string, Translated>;
  /** Files and entries that cannot be read. */
  problems: Problem[];
}

export function fingerprint(text: string): string {
  return createHash('sha256').update(text.trim().normalize()).digest('hex').slice(0, 6);
}

/** From each file's text by its path. A file of `messages` names its entries without "interface/<file>.". */
export function readTranslation(
  locale: string,
  story: Record<string, string>,
  messages: Record<string, string>,
): Translation {
  const translation: Translation = { locale, entries: new Map(), problems: [] };
  for (const [file, json] of Object.entries({ ...story, ...messages })) {
    const { tree, faults } = parseJson(json);
    translation.problems.push(...faults.map((fault) => ({ file, ...fault })));
    for (const [key, value] of Object.entries(tree ? getNodeValue(tree) : {})) {
      const id = file in messages ? `interface/${basename(file, '.json')}.${key}` : key;
      const { data } = entrySchema.safeParse(value);
      const earlier = translation.entries.get(id);
      const entry = typeof data === 'string' ? { text: data } : data;
      const complain = (message: string): void => void translation.problems.push({ file, field: key, message });
      if (!entry) complain('A translation is a text, or { "text": …, "of": … }.');
      else if (earlier) complain(`This is already translated in ${earlier.file}.`);
      else if (entry.text.trim()) translation.entries.set(id, { ...entry, text: entry.text.trim(), file, key });
    }
  }
  return translation;
}

export interface TranslationStatus {
  /** Those that the game shows: a stale one too, while it still fits. */
  usable: Map<Text, string>;
  /** Their originals have changed or gone. */
  stale: Problem[];
  missing: Text[];
  problems: Problem[];
}

export function statusOf(
  story: Story,
  texts: Text[],
  { locale, entries, problems: unread }: Translation,
): TranslationStatus {
  const find = finderOf(texts);
  const status: TranslationStatus = { usable: new Map(), stale: [], missing: [], problems: [...unread] };
  for (const [id, { text, of, file, key }] of entries) {
    const source = find(id);
    const at = (message: string): Problem => ({ file, field: key, message });
    if (!source) {
      // One that was stamped had an original once, and cutting an English line must not break the build.
      const siblings = texts.map((it) => it.id).filter((other) => other.startsWith(id.slice(0, id.lastIndexOf('/'))));
      if (of) status.stale.push(at('Stale: its original is gone.'));
      else status.problems.push(at(`There is no text with this id.${nearMiss(id, siblings)}`));
      continue;
    }
    const fault = wordingFault(source, text, { markup: story.books[source.book ?? '']?.markup, locale });
    if (of && of !== fingerprint(source.text)) status.stale.push(at(`Stale: the original now reads “${source.text}”`));
    else if (fault) status.problems.push(at(fault));
    if (!fault) status.usable.set(source, text);
  }
  status.missing = texts.filter((text) => text.kind !== 'form' && !status.usable.has(text));
  return status;
}
