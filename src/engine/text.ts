import { holdsRightToLeft, isolated } from './languages.ts';
import { lookUp } from './story.ts';

const PLACEHOLDER = /\{([A-Za-z][\w-]*)\}/g;
/** Such as "{n, plural, one {# count} other {# counts}}". A translation's has its language after "plural". */
const PLURAL = /\{([A-Za-z][\w-]*), *plural(?: ([\w-]+))?,((?:\s*=?\w+\s*\{[^{}]*\})+)\s*\}/g;
const PLURAL_CASE = /(=?\w+)\s*\{([^{}]*)\}/g;
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const BLANK_EDGES = /^[\s\u200b\u2060]+|(?<![\s\u200b\u2060])[\s\u200b\u2060]+$/g;

/** What a line's markup is compiled to. Unicode keeps these two for a program's own use, so no prose holds them. */
export const EMPHASIS = '\ufdd0';
export const PAUSE = '\ufdd1';
const MARKED = /(\{[A-Za-z][\w-]*\}|[\ufdd0\ufdd1])/;

export type Variables = Readonly<Record<string, string>>;

/** What placeholders are filled from. A state is one. */
export interface TextValues {
  readonly variables: Variables;
  readonly counters?: Readonly<Record<string, number>>;
}

/** A run of text. What the player typed is kept apart, so that its direction cannot reorder the sentence. */
export interface TextPart {
  text: string;
  typed: boolean;
  emphasis?: boolean;
  /** The typewriter pauses before this part. */
  pause?: boolean;
}

/** Each plural is left as the plain placeholder of its counter. */
export function withoutPlurals(template: string): string {
  return template.replace(PLURAL, '{$1}');
}

export function placeholdersIn(template: string): string[] {
  return withoutPlurals(template)
    .split(PLACEHOLDER)
    .filter((_, index) => index % 2 === 1);
}

/** Has a translated text's plurals follow its own language's rules. */
export function withPluralsOf(locale: string, template: string): string {
  return template.replace(PLURAL, `{$1, plural ${locale},$3}`);
}

/** A variable of the same name comes first. */
export function withCounters(template: string, { variables, counters = {} }: TextValues): string {
  const choose = (_: string, name: string, locale: string | undefined, written: string): string => {
    const count = lookUp(counters, name) ?? 0;
    const cases = new Map([...written.matchAll(PLURAL_CASE)].map(([, key, text]) => [key, text]));
    const form = new Intl.PluralRules(locale ?? 'en').select(count);
    return (cases.get(`=${count}`) ?? cases.get(form) ?? cases.get('other') ?? '').replaceAll('#', String(count));
  };
  return template
    .replace(PLURAL, choose)
    .replace(PLACEHOLDER, (whole, name: string) =>
      String((lookUp(variables, name) ? undefined : lookUp(counters, name)) ?? whole),
    );
}

export function textParts(template: string, values: TextValues): TextPart[] {
  const parts: TextPart[] = [];
  let [emphasis, pause] = [false, false];
  for (const [index, piece] of withCounters(template, values).split(MARKED).entries()) {
    const typed = index % 2 === 1;
    const text = typed ? (lookUp(values.variables, piece.slice(1, -1)) ?? '…') : piece;
    if (piece === EMPHASIS) emphasis = !emphasis;
    else if (piece === PAUSE) pause = true;
    else if (text !== '') {
      parts.push({ text, typed, ...(emphasis && { emphasis }), ...(pause && { pause }) });
      pause = false;
    }
  }
  return parts;
}

/** For showing. Where two directions may meet, what was typed is isolated. */
export function fillText(template: string, values: TextValues): string {
  const parts = textParts(template, values);
  const mayMix = parts.some(({ text }) => holdsRightToLeft(text));
  return parts.map(({ text, typed }) => (typed && mayMix ? isolated(text) : text)).join('');
}

/** For keeping, with nothing added. */
export function deriveText(template: string, variables: Variables): string {
  return textParts(template, { variables })
    .map((part) => part.text)
    .join('');
}

/** Whether a text holds one of these as a whole word, in any case. One with no letter, such as an emoji, may be anywhere. */
export function holdsWord(text: string, words: readonly string[]): boolean {
  const spaced = (it: string): string => ` ${it.toLowerCase().replace(/[\s\p{P}]+/gu, ' ')} `;
  return words.some((word) => spaced(text).includes(/\p{L}/u.test(word) ? spaced(word) : word));
}

const segmenter = new Intl.Segmenter();

/** Characters as a person counts them. */
export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), (piece) => piece.segment);
}

/** How many characters come before each pause in the typing. */
export function pausesIn(template: string, values: TextValues): number[] {
  let count = 0;
  return textParts(template, values).flatMap(({ text, pause }) => {
    const before = count;
    count += graphemes(text).length;
    return pause ? before : [];
  });
}

export type TypedRefusal = 'blank' | 'tooLong';

/** The longest emoji are 15 code units; past this a "character" is a pile of accents. */
const MAX_UNITS_PER_CHARACTER = 24;

export function cleanTyped(raw: string, maxLength: number): { value: string } | { refusal: TypedRefusal } {
  const value = raw.replace(/\p{Cc}/gu, ' ').replace(BLANK_EDGES, '');
  if (!VISIBLE.test(value)) return { refusal: 'blank' };
  const tooLong = value.length > maxLength * MAX_UNITS_PER_CHARACTER || graphemes(value).length > maxLength;
  return tooLong ? { refusal: 'tooLong' } : { value };
}
