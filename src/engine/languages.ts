/** Text that mixes languages or directions. */

/** Begins a text that a translation lacks, and that is therefore in the source language. It is never drawn. */
export const UNTRANSLATED = '\u2063';
const [ISOLATE, END_ISOLATE] = ['\u2068', '\u2069'];
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc]/;

export function holdsRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

export function opensRightToLeft(text: string): boolean {
  return holdsRightToLeft(/\p{L}/u.exec(text)?.[0] ?? '');
}

/** What `<bdi>` does, for plain text: it keeps its own direction, and cannot reorder what is around it. */
export function isolated(text: string): string {
  return ISOLATE + text + END_ISOLATE;
}

export function withoutMarks(text: string): string {
  return text.replace(/[\u2063\u2068\u2069]/g, '');
}

/** An untranslated stretch runs from its mark to the end of the text, or of the isolate that holds it. */
export function byLanguage(text: string): { text: string; isUntranslated: boolean }[] {
  return text
    .split(/(\u2063(?:\u2068[^\u2069]*\u2069|[^\u2069])*)/)
    .map((piece) => ({ text: withoutMarks(piece), isUntranslated: piece.startsWith(UNTRANSLATED) }))
    .filter((piece) => piece.text !== '');
}
