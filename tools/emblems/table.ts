/** Reads our own tables of words, in assets/emblems. docs/emblem.md gives their format. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WordRole } from '../../src/art/emblem/shards.ts';
import { KINDS, type MotionKind } from '../../src/art/emblem/types.ts';
import type { WordLanguage } from '../../src/art/emblem/words.ts';

export const TABLES = 'assets/emblems';
const REFUSED = 'refused.txt';

export interface Row {
  /** A name in Game Icons, or an emoji. */
  source: string;
  isTurned: boolean;
  color?: string;
  kind: MotionKind;
  role: WordRole;
  words: Record<WordLanguage, string[]>;
}

function linesOf(file: string): string[] {
  return readFileSync(join(TABLES, file), 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
}

function rowsOf(file: string): Row[] {
  let section: Pick<Row, 'kind' | 'role'> | undefined;
  return linesOf(file).flatMap((line) => {
    const [, written, role = 'thing'] = /^\[(\w+)(?: (element|creature))?\]$/.exec(line) ?? [];
    const kind = KINDS.find((it) => it === written);
    if (kind) {
      section = { kind, role: role as WordRole };
      return [];
    }
    const [[source = '', ...marks] = [], en, es] = line.split('|').map((cell) => cell.trim().split(/\s+/));
    if (!section || !en || !es)
      throw new Error(`${join(TABLES, file)}: "${line}" is neither a kind nor a row under one.`);
    return {
      ...section,
      source,
      isTurned: marks.includes('<'),
      color: marks.find((mark) => mark.startsWith('#')),
      words: { en, es },
    };
  });
}

export function readRows(): Row[] {
  return readdirSync(TABLES)
    .filter((file) => file !== REFUSED)
    .sort()
    .flatMap(rowsOf);
}

export function readRefused(): string[] {
  return linesOf(REFUSED).flatMap((line) => line.split(/\s+/));
}
