/** Remembers what imports wrote, so that a later version of a sheet is told from an edit made in the files. */
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import * as z from 'zod';
import { readText } from '../story/load.ts';
import { fingerprint } from './translations.ts';

/** One text of a returned sheet. */
export interface Delivered {
  /** Its language and its id. */
  key: string;
  /** The fingerprint of what the export said. */
  exported?: string;
  wording: string;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Deliveries {
  readonly file: string;
  /** By key, the fingerprints of what the export said and of what the import wrote, joined by ">". */
  readonly #record: Record<string, string>;
  readonly #isLaterVersion: boolean;

  constructor(folder: string, sheet: Delivered[]) {
    this.file = posix.join(folder, '.imported.json');
    // Without it, a second delivery is merely refused.
    const stored = existsSync(this.file) ? parsed(readText(this.file)) : {};
    this.#record = z.record(z.string(), z.string()).catch({}).parse(stored);
    // A later version keeps the edits that were imported before. Another person's copy of the export has none of them.
    const before = sheet.filter(({ key, exported }) => this.#record[key]?.startsWith(`${exported}>`));
    const untouched = before.filter(({ exported, wording }) => fingerprint(wording) === exported);
    const kept = before.filter((it) => this.#wrote(it, it.wording));
    this.#isLaterVersion = untouched.length <= kept.length;
  }

  /** Whether what the files say now came from an earlier version of this sheet. */
  cameFromThisSheet(text: Delivered, now: string): boolean {
    return this.#isLaterVersion && this.#wrote(text, now);
  }

  note({ key, exported, wording }: Delivered): void {
    if (exported) this.#record[key] = `${exported}>${fingerprint(wording)}`;
  }

  get text(): string {
    return `${JSON.stringify(this.#record, null, 2)}\n`;
  }

  #wrote({ key, exported }: Delivered, wording: string): boolean {
    return this.#record[key] === `${exported}>${fingerprint(wording)}`;
  }
}
