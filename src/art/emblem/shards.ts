/** Which of the emblem's files holds what. The build writes by these rules and the game reads by them. */
import { hashText } from '../random.ts';
import type { WordLanguage } from './words.ts';

const COUNTS = { heads: 64, tails: 32, shapes: 176 };

/** From the weakest claim to be the main shape to the strongest. A `keyword` counts only if nothing else is known. */
export const ROLES = ['refused', 'keyword', 'helper', 'element', 'thing', 'creature'] as const;
export type WordRole = (typeof ROLES)[number];

export interface Meaning {
  /** Its place in the list of all shapes. */
  shape: number;
  role: WordRole;
}

/** Words, and phrases joined by hyphens, each with its packed meaning. */
export type WordShard = Partial<Record<WordLanguage, Record<string, number>>>;

export function packMeaning({ shape, role }: Meaning): number {
  return shape * ROLES.length + ROLES.indexOf(role);
}

export function unpackMeaning(packed: number): Meaning {
  return { shape: Math.floor(packed / ROLES.length), role: ROLES[packed % ROLES.length] ?? 'refused' };
}

/** Inflection leaves the first two letters alone. The word is given without accents. */
export function headFile(word: string): string {
  return `heads-${hashText([...word].slice(0, 2).join('')) % COUNTS.heads}`;
}

/** A slip in the first two letters leaves the last three alone. */
export function tailFile(word: string): string {
  return `tails-${hashText(word.slice(-3)) % COUNTS.tails}`;
}

export function shapeFile(shape: number): string {
  return `shapes-${shape % COUNTS.shapes}`;
}
