/** Records that go out in an export, and those that come in from one or from a tab of an older release. */
import type { Archive } from './archive.ts';
import { type ImportRefusal, parseExport, textsOf } from './export-text.ts';
import { HISTORY_LIMIT } from './history.ts';
import { newId } from './new-id.ts';
import { homeKey, type RunRecord, type StoredRecord } from './records.ts';
import type { Saves } from './saves.ts';
import type { Settings } from './settings.ts';
import type { Unlocks } from './unlocks.ts';

export interface Destination {
  archive: Archive;
  saves: Saves;
  settings: Settings;
  unlocks: Unlocks;
}

export interface Imported {
  added: number;
  stored: boolean;
  /** The autosaves that became slots, since their books have autosaves here. */
  movedAutosaves: RunRecord[];
}
export type ImportResult = { refusal: ImportRefusal } | Imported;

export function exportTexts(archive: Archive): string[] {
  return textsOf(archive.records);
}

function fingerprint({ savedAt, run }: RunRecord): string {
  return [savedAt, run.id, run.steps.length, run.lines.at(-1)].join();
}

/** The runs that are new here, each under its own key if that is free, and otherwise under a new slot's. */
function placeRuns(records: Map<string, StoredRecord>, { archive, saves }: Destination): Map<string, RunRecord> {
  const placed = new Map<string, RunRecord>();
  const slots = new Set(saves.on('slot').map(({ record }) => fingerprint(record)));
  let historyRoom = HISTORY_LIMIT - saves.on('history').length;
  for (const [key, record] of records) {
    if (!('run' in record)) continue;
    const here = archive.records.get(key);
    if (here && 'run' in here && fingerprint(here) === fingerprint(record)) continue;
    if (!archive.has(key) && (!key.startsWith('history/') || historyRoom-- > 0)) placed.set(key, record);
    else if (!key.startsWith('checkpoint/') && !slots.has(fingerprint(record))) {
      slots.add(fingerprint(record));
      placed.set(`slot/${newId()}`, record);
    }
  }
  return placed;
}

/** Merges an export into what is here. Nothing changes unless all of it can be read, and nothing is replaced. */
export async function importText(
  text: string,
  into: Destination,
  onProgress: (share: number) => void = () => {},
): Promise<ImportResult> {
  const records = parseExport(text);
  if (typeof records === 'string') return { refusal: records };
  const { archive, settings, unlocks } = into;
  archive.askToPersist();
  // What storage holds and the memory lacks must not be taken for a free key.
  if (!archive.isComplete.value) await archive.flush();
  for (const record of records.values()) {
    if ('settings' in record) settings.adopt(record.settings);
    else if ('unlocks' in record) unlocks.add(record.unlocks);
  }
  const placed = placeRuns(records, into);
  const stored = await archive.putAll(placed, (done) => onProgress(done / placed.size));
  const autosaves = new Set([...records].flatMap(([key, record]) => (key.startsWith('auto/') ? [record] : [])));
  return {
    added: [...placed.keys()].filter((key) => !key.startsWith('checkpoint/')).length,
    stored,
    movedAutosaves: [...placed].flatMap(([key, record]) =>
      !records.has(key) && autosaves.has(record) ? [record] : [],
    ),
  };
}

/**
 * A tab of an older release cannot read this one's records, and moves each aside when it writes that key.
 * They are merged back, and the copy is removed only once that is stored.
 */
export function reclaimAsides(into: Destination): void {
  const { archive, saves, settings, unlocks } = into;
  archive.foundAside.subscribe(async ({ key, record }) => {
    const home = homeKey(key);
    if ('settings' in record) settings.adopt(record.settings);
    else if ('unlocks' in record) unlocks.add(record.unlocks);
    else if (home.startsWith('auto/')) saves.reclaimAutosave(home, record);
    else for (const [free, run] of placeRuns(new Map([[home, record]]), into)) void archive.put(free, run);
    if (await archive.flush()) void archive.remove(key);
  });
}
