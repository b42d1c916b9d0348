/** Export and import: one JSON text that holds every record. */
import * as z from 'zod/mini';
import type { Archive } from './archive.ts';
import { FORMAT_VERSION, isFromNewerFormat, type RunRecord, readRecord, type StoredRecord } from './records.ts';
import { HISTORY_LIMIT, newId, type Saves } from './saves.ts';
import type { Settings } from './settings.ts';
import type { Unlocks } from './unlocks.ts';

const FORMAT = 'starwood-academy-saves';
export const IMPORT_LIMIT = 5 * 1024 * 1024;
/** Leaves room for the wrapper, and is under 5 MB however a megabyte is counted. */
const PART_LIMIT = 4_900_000;

export type ImportRefusal = 'tooLarge' | 'empty' | 'truncated' | 'foreign' | 'newer' | 'damaged';
export type ImportResult = { refusal: ImportRefusal } | { added: number; stored: boolean };

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** One text, or several that each import alone when there is more than an import accepts. */
export function exportTexts(archive: Archive): string[] {
  const parts: [string, StoredRecord][][] = [[]];
  let size = 0;
  for (const entry of archive.records) {
    const entrySize = byteLength(JSON.stringify(entry));
    if (size + entrySize > PART_LIMIT) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1)?.push(entry);
    size += entrySize;
  }
  return parts.map((part) =>
    JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, records: Object.fromEntries(part) }),
  );
}

/** An editor or a shell on Windows may save the file as UTF-16, which its byte order mark gives away. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

function parseExport(raw: string): Map<string, StoredRecord> | ImportRefusal {
  if (raw.length > IMPORT_LIMIT || byteLength(raw) > IMPORT_LIMIT) return 'tooLarge';
  const text = raw.trim();
  if (text === '') return 'empty';
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) || `{"format":"${FORMAT}`.startsWith(text) ? 'truncated' : 'foreign';
  }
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

export interface Destination {
  archive: Archive;
  saves: Saves;
  settings: Settings;
  unlocks: Unlocks;
}

function fingerprint({ savedAt, run }: RunRecord): string {
  return [savedAt, run.id, run.steps.length, run.lines.at(-1)].join();
}

/** Merges an export into what is here. Nothing changes unless all of it can be read, and nothing is replaced. */
export async function importText(
  text: string,
  { archive, saves, settings, unlocks }: Destination,
): Promise<ImportResult> {
  const records = parseExport(text);
  if (typeof records === 'string') return { refusal: records };
  const slots = new Set(saves.on('slot').map(({ record }) => fingerprint(record)));
  let historyRoom = HISTORY_LIMIT - saves.on('history').length;
  let added = 0;
  for (const [key, record] of records) {
    if ('settings' in record) settings.adopt(record.settings);
    else if ('unlocks' in record) unlocks.add(record.unlocks);
    else if (key.startsWith('checkpoint/')) {
      if (!archive.records.has(key)) void archive.put(key, record);
    } else {
      const here = archive.records.get(key);
      if (here && 'run' in here && fingerprint(here) === fingerprint(record)) continue;
      const fits = !here && !archive.unreadable.has(key) && (!key.startsWith('history/') || historyRoom-- > 0);
      if (!fits && slots.has(fingerprint(record))) continue;
      if (!fits) slots.add(fingerprint(record));
      void archive.put(fits ? key : `slot/${newId()}`, record);
      added++;
    }
  }
  return { added, stored: await archive.flush() };
}
