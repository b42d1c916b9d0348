/** Whether a new wording keeps what the game fills in or acts on. */
import MessageFormat from '@messageformat/core';
import { parse, type Token } from '@messageformat/parser';
import { EMPHASIS, placeholdersIn, withoutPlurals } from '../../engine/text.ts';
import { SOURCE_LOCALE } from '../messages/catalogue.ts';
import { compileMarkup } from '../story/infer.ts';
import type { Text } from './texts.ts';

function valuesIn(tokens: Token[]): string[] {
  return tokens.flatMap((token) => [
    ...('arg' in token ? [token.arg] : []),
    ...('cases' in token ? token.cases.flatMap((it) => valuesIn(it.tokens)) : []),
  ]);
}

function slotsIn(kind: Text['kind'], text: string): Set<string> {
  if (kind === 'message') return new Set(valuesIn(parse(text)).map((name) => `{${name}}`));
  return new Set([...placeholdersIn(text).map((name) => `{${name}}`), ...(text.match(/\[[\w-]+\]/g) ?? [])]);
}

function looseMarks(text: string): string {
  const outside = withoutPlurals(text).replace(/\{[A-Za-z][\w-]*\}|\\\*/g, '');
  return [...new Set(outside.match(/[{}]/g))].join('');
}

function emphasisFault(source: string, text: string, isTranslation: boolean): string | undefined {
  const unpaired = (it: string): boolean => compileMarkup(it.replaceAll('\\*', '')).includes('*');
  if (unpaired(text) && !unpaired(source)) return 'An asterisk has no partner. Emphasis is written *like this*.';
  const isStressed = (it: string): boolean => compileMarkup(it).includes(EMPHASIS);
  return isTranslation && isStressed(source) && !isStressed(text) ? 'The *emphasis* is missing.' : undefined;
}

/** What is wrong with a rewording or a translation, if anything. A translation has a `locale`. */
export function wordingFault(
  source: Text,
  text: string,
  options: { markup?: boolean; locale?: string },
): string | undefined {
  const { kind } = source;
  let slots: Set<string>;
  try {
    slots = slotsIn(kind, text);
    // Only compiling finds a plural case that the language lacks, or a format that does not exist.
    if (kind === 'message') new MessageFormat(options.locale ?? SOURCE_LOCALE).compile(text);
  } catch (error) {
    return `This is not a well-formed message: ${(error as Error).message.split('\n')[0]}`;
  }
  if (kind !== 'message' && looseMarks(text) && !looseMarks(source.text))
    return 'A placeholder is broken. It is written like {power}.';
  const wanted = slotsIn(kind, source.text);
  const missing = [...wanted].find((slot) => !slots.has(slot));
  const added = [...slots].find((slot) => !wanted.has(slot));
  if (missing) return added ? `${added} should be ${missing}.` : `${missing} is missing.`;
  if (added) return `${added} is not in the original.`;
  return kind === 'line' && options.markup ? emphasisFault(source.text, text, options.locale !== undefined) : undefined;
}
