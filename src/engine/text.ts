import { holdsRightToLeft, isolated } from './languages.ts';
import { lookUp } from './story.ts';

const PLACEHOLDER = /\{([A-Za-z][\w-]*)\}/g;
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const BLANK_EDGES = /^[\s\u200b\u2060]+|(?<![\s\u200b\u2060])[\s\u200b\u2060]+$/g;

/** What a line's markup is compiled to. Unicode keeps these two for a program's own use, so no prose holds them. */
export const EMPHASIS = '\ufdd0';
export const PAUSE = '\ufdd1';
const MARKED = /(\{[A-Za-z][\w-]*\}|[\ufdd0\ufdd1])/;

export type Variables = Readonly<Record<string, string>>;

/** A run of text. What the player typed is kept apart, so that its direction cannot reorder the sentence. */
export interface TextPart {
  text: string;
  typed: boolean;
  emphasis?: boolean;
  /** The typing rests before it. */
  pause?: boolean;
}

export function placeholdersIn(template: string): string[] {
  return template.split(PLACEHOLDER).filter((_, index) => index % 2 === 1);
}

export function textParts(template: string, variables: Variables): TextPart[] {
  const parts: TextPart[] = [];
  let [emphasis, pause] = [false, false];
  for (const [index, piece] of template.split(MARKED).entries()) {
    const typed = index % 2 === 1;
    const text = typed ? (lookUp(variables, piece.slice(1, -1)) ?? '…') : piece;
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
export function fillText(template: string, variables: Variables): string {
  const parts = textParts(template, variables);
  const mayMix = parts.some(({ text }) => holdsRightToLeft(text));
  return parts.map(({ text, typed }) => (typed && mayMix ? isolated(text) : text)).join('');
}

/** For keeping, with nothing added. */
export function deriveText(template: string, variables: Variables): string {
  return textParts(template, variables)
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
export function pausesIn(template: string, variables: Variables): number[] {
  let count = 0;
  return textParts(template, variables).flatMap(({ text, pause }) => {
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
