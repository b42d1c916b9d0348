import { lookUp } from './story.ts';

const PLACEHOLDER = /\{([A-Za-z][\w-]*)\}/g;
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const BLANK_EDGES = /^[\s\u200b\u2060]+|(?<![\s\u200b\u2060])[\s\u200b\u2060]+$/g;

export type Variables = Readonly<Record<string, string>>;

/** A run of text. What the player typed is kept apart, so that its direction cannot reorder the sentence. */
export interface TextPart {
  text: string;
  typed: boolean;
}

export function placeholdersIn(template: string): string[] {
  return template.split(PLACEHOLDER).filter((_, index) => index % 2 === 1);
}

export function textParts(template: string, variables: Variables): TextPart[] {
  return template
    .split(PLACEHOLDER)
    .map((text, index) =>
      index % 2 === 0 ? { text, typed: false } : { text: lookUp(variables, text) ?? '…', typed: true },
    )
    .filter((part) => part.text !== '');
}

export function fillText(template: string, variables: Variables): string {
  return textParts(template, variables)
    .map((part) => part.text)
    .join('');
}

const segmenter = new Intl.Segmenter();

/** Characters as a person counts them. */
export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), (piece) => piece.segment);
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
