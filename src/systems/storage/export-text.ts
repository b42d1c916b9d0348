/** An export as text: one JSON object that holds every record. */

import * as z from 'zod/mini';
import { GAME } from '#game/identity';
import { FORMAT_VERSION, isFromNewerFormat, readRecord, type StoredRecord } from './records.ts';

const FORMAT = `${GAME.id}-saves`;
export const IMPORT_LIMIT = 5 * 1024 * 1024;
/** Room for the same text indented, or in UTF-16. */
export const FILE_LIMIT = 8 * IMPORT_LIMIT;
/** Leaves room for the wrapper, and is under 5 MB however a megabyte is counted. */
const PART_LIMIT = 4_900_000;

export type ImportRefusal =
  'tooLarge' | 'empty' | 'encoding' | 'truncated' | 'altered' | 'several' | 'foreign' | 'newer' | 'damaged';

/** In ASCII alone, so that no editor's or mail program's encoding can spoil what the player typed. */
function toJson(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}

/** One text, or several that each import alone when there is more than an import accepts. */
export function textsOf(records: ReadonlyMap<string, StoredRecord>): string[] {
  const parts: [string, StoredRecord][][] = [[]];
  let size = 0;
  for (const entry of records) {
    const entrySize = toJson(entry).length;
    if (size + entrySize > PART_LIMIT) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1)?.push(entry);
    size += entrySize;
  }
  return parts.map((part) => toJson({ format: FORMAT, version: FORMAT_VERSION, records: Object.fromEntries(part) }));
}

/** UTF-8, unless a byte order mark says UTF-16, as an editor or a shell on Windows may write. Nothing is guessed. */
export function decodeFile(bytes: Uint8Array): { text: string } | { refusal: ImportRefusal } {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    // As a stream, so that a file cut off within a character is called cut off.
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true }) };
  } catch {
    return { refusal: namesFormat(new TextDecoder().decode(bytes)) ? 'encoding' : 'foreign' };
  }
}

function namesFormat(text: string): boolean {
  return text.replaceAll('\0', '').includes(FORMAT);
}

/** Just past the brace that closes the one at `start`, or -1. */
function endOfObject(text: string, start: number): number {
  let [depth, inString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return -1;
}

/** The export's own JSON, without the code fence, greeting or signature that it may have travelled in. */
function findJson(text: string): { json: unknown } | ImportRefusal {
  if (!namesFormat(text)) return `{"format":"${FORMAT}`.startsWith(text) ? 'truncated' : 'foreign';
  if (!text.includes(FORMAT)) return 'encoding';
  const start = text.search(/\{\s*"(format|version|records)"/);
  if (start < 0) return 'altered';
  const end = endOfObject(text, start);
  if (end < 0) return 'truncated';
  if (text.includes(`"${FORMAT}"`, end)) return 'several';
  try {
    return { json: JSON.parse(text.slice(start, end)) };
  } catch {
    return 'altered';
  }
}

/** An editor's indentation makes a long export several times the size, and does not count. */
function isTooLarge(text: string): boolean {
  return text.length > FILE_LIMIT || new TextEncoder().encode(text.replace(/\r?\n[ \t]*/g, '')).length > IMPORT_LIMIT;
}

export function parseExport(raw: string): Map<string, StoredRecord> | ImportRefusal {
  if (isTooLarge(raw)) return 'tooLarge';
  const text = raw.trim();
  const found = text === '' ? 'empty' : findJson(text);
  if (typeof found === 'string') return found;
  const { json } = found;
  if (!z.object({ format: z.literal(FORMAT) }).safeParse(json).success) return 'foreign';
  if (isFromNewerFormat(json)) return 'newer';
  const file = z
    .object({ version: z.int().check(z.gte(1)), records: z.record(z.string(), z.unknown()) })
    .safeParse(json);
  if (!file.success) return 'damaged';
  const records = new Map<string, StoredRecord>();
  for (const [key, value] of Object.entries(file.data.records)) {
    const record = readRecord(key, value);
    if (typeof record === 'string') return record;
    records.set(key, record);
  }
  return records;
}
