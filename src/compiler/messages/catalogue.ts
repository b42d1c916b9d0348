/** Reads and compiles the interface text: as a module for the build, and as functions for Node. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { MessageCatalogue } from '../../systems/language.ts';

export const MESSAGES = fileURLToPath(new URL('../../../messages', import.meta.url));
export const SOURCE_LOCALE = 'en';

type Sources = Record<string, string>;

export function messageFiles(locale: string, folder = MESSAGES): string[] {
  const names = readdirSync(join(folder, locale)).filter((name) => name.endsWith('.json'));
  return names.map((name) => join(folder, locale, name));
}

function blaming<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`);
  }
}

/** Each message as it is written, by "<file>.<name>". A fault is thrown with its file and name. */
export function readMessages(locale = SOURCE_LOCALE, folder = MESSAGES): Sources {
  const format = new MessageFormat(locale);
  const entries = messageFiles(locale, folder).flatMap((file) => {
    const written: Record<string, string | { text: string }> = blaming(file, () =>
      JSON.parse(readFileSync(file, 'utf8').trim()),
    );
    return Object.entries(written).map(([name, entry]) => {
      // A translation also records what it was made from.
      const text = typeof entry === 'string' ? entry : entry.text;
      blaming(`${file}, "${name}"`, () => format.compile(text));
      return [`${basename(file, '.json')}.${name}`, text];
    });
  });
  return Object.fromEntries(entries);
}

/** Unlike the build's, these messages throw when a value is missing, so that a test notices. */
export function compileCatalogue(locale: string, sources: Sources): MessageCatalogue {
  const format = new MessageFormat(locale, { requireAllArguments: true });
  const messages = Object.entries(sources).map(([key, text]) => [key, format.compile(text)]);
  return { locale, messages: Object.fromEntries(messages) };
}

export function loadCatalogue(locale = SOURCE_LOCALE): MessageCatalogue {
  return compileCatalogue(locale, readMessages(locale));
}

/** The source of a module whose default export is a `MessageCatalogue`. */
export function catalogueModule(locale: string, sources: Sources): string {
  const compiled = compileModule(new MessageFormat(locale), sources).replace(/^export default/m, 'const messages =');
  return `${compiled};\nexport default { locale: ${JSON.stringify(locale)}, messages };`;
}

/** The message that says just this text, whatever braces or apostrophes it holds. */
export function literalMessage(text: string): string {
  return text.replaceAll("'", "''").replace(/[{}]([{}]|'')*/g, "'$&'");
}
