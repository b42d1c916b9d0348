/** Records that go out in an export, and those that come in from one or from a tab of an older release. */
import type { Archive } from './archive.ts';
import { fingerprintOf } from './compare-runs.ts';
import { type ImportRefusal, parseExport, textsOf } from './export-text.ts';
import { HISTORY_LIMIT } from './history.ts';
import { newId } from './new-id.ts';
import { originalKey, type RunRecord, type SettingValues, type StoredRecord } from './records.ts';
import { QUICK_SLOT, type Saves } from './saves.ts';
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
  /** Finished runs that became slots, since the history is full. */
  movedRuns: number;
  /** Whether the quick save became a slot, since there is one here. */
  movedQuickSave: boolean;
  /** Slots that were here with no name, and took the import's. */
  named: number;
  preferences: (keyof SettingValues)[];
  /** Books not finished here, whose imported ending later books now follow from. Empty where nothing had been played. */
  inherited: string[];
}
export type ImportResult = { refusal: ImportRefusal } | Imported;

export function exportTexts(archive: Archive): string[] {
  return textsOf(archive.records);
}

/** A checkpoint is only ever taken where there is none. */
function spareKey(taken: string): string | null {
  return taken.startsWith('checkpoint/') ? null : `slot/${newId()}`;
}

interface ImportedRuns {
  /** The runs that are new here, each under its own key if that is free, and otherwise under a new slot's. */
  placed: Map<string, RunRecord>;
  /** Slots that are here already, with the names that they have been given elsewhere. */
  named: Map<string, RunRecord>;
}

function placeRuns(records: Map<string, StoredRecord>, { archive, saves }: Destination): ImportedRuns {
  const [placed, named] = [new Map<string, RunRecord>(), new Map<string, RunRecord>()];
  const slots = new Map<string, Map<string, RunRecord>>();
  const copiesOf = (record: RunRecord): Map<string, RunRecord> => {
    const copies = slots.get(fingerprintOf(record)) ?? new Map();
    slots.set(fingerprintOf(record), copies);
    return copies;
  };
  for (const { key, record } of saves.on('slot')) copiesOf(record).set(key, record);
  // Judged by its scene alone, so that an import fetches no book.
  const isAtEnding = (record: RunRecord): boolean => saves.sceneOf(record)?.ending !== undefined;
  let historyRoom = HISTORY_LIMIT - saves.on('history').filter(({ record }) => isAtEnding(record)).length;
  for (const [key, record] of records) {
    if (!('run' in record)) continue;
    const { name } = record;
    const here = archive.records.get(key);
    if (here && 'run' in here && fingerprintOf(here) === fingerprintOf(record) && (!name || name === here.name))
      continue;
    const needsRoom = key.startsWith('history/') && isAtEnding(record);
    if (!archive.has(key) && (!needsRoom || historyRoom-- > 0)) {
      placed.set(key, record);
      continue;
    }
    const copies = copiesOf(record);
    if ([...copies.values()].some((copy) => !name || copy.name === name)) continue;
    const [unnamed] = [...copies].find(([at, copy]) => !copy.name && !placed.has(at)) ?? [];
    const slot = unnamed ?? spareKey(key);
    if (!slot) continue;
    copies.set(slot, record);
    (unnamed ? named : placed).set(slot, record);
  }
  return { placed, named };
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
  const hasPlayed = unlocks.value.scenes.length > 0;
  const all = [...records.values()];
  const preferences = all.flatMap((record) => ('settings' in record ? settings.adopt(record.settings) : []));
  const inherited = all.flatMap((record) => ('unlocks' in record ? unlocks.adopt(record.unlocks) : []));
  const { placed, named } = placeRuns(records, into);
  for (const [key, record] of named) void archive.put(key, record);
  const added = await archive.addAll(placed, spareKey, (done) => onProgress(done / placed.size));
  const moved = new Set(
    [...added].flatMap(([key, record]) => (records.get(key) === record ? [] : [record as StoredRecord])),
  );
  const movedFrom = (prefix: string): RunRecord[] =>
    [...records].flatMap(([key, record]) =>
      key.startsWith(prefix) && moved.has(record) && 'run' in record ? [record] : [],
    );
  return {
    added: [...added.keys()].filter((key) => !key.startsWith('checkpoint/')).length,
    stored: await archive.flush(),
    movedAutosaves: movedFrom('auto/'),
    movedRuns: movedFrom('history/').length,
    movedQuickSave: movedFrom(QUICK_SLOT).length > 0,
    named: named.size,
    preferences,
    inherited: hasPlayed ? inherited : [],
  };
}

/**
 * A tab of an older release cannot read this one's records, and quarantines each when it writes that key.
 * They are merged back, and the copy is removed only once that is stored.
 */
export function restoreQuarantined(into: Destination): void {
  const { archive, saves, settings, unlocks } = into;
  archive.foundQuarantined.subscribe(async ({ key, record }) => {
    const original = originalKey(key);
    if ('settings' in record) settings.adopt(record.settings);
    else if ('unlocks' in record) unlocks.add(record.unlocks);
    else if (original.startsWith('auto/')) saves.reclaimAutosave(original, record);
    else {
      const { placed, named } = placeRuns(new Map([[original, record]]), into);
      for (const [free, run] of [...placed, ...named]) void archive.put(free, run);
    }
    if (await archive.flush()) void archive.remove(key);
  });
}
