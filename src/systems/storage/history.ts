import { batch } from '@preact/signals-core';
import type { Archive } from './archive.ts';
import { covers, hasDraftsOf, isSamePlace, originOf } from './compare-runs.ts';
import { newId } from './new-id.ts';
import { type RunRecord, type Save, savesOn } from './records.ts';

/** How many finished runs are listed. An unfinished one stays until the player deletes it. */
export const HISTORY_LIMIT = 25;

/** The runs that were finished or left. */
export class History {
  readonly #archive: Archive;
  readonly #isFinished: (record: RunRecord) => boolean;

  /** `isFinished` must be false for a run that cannot be opened yet, or it could be pushed out by mistake. */
  constructor(archive: Archive, isFinished: (record: RunRecord) => boolean) {
    this.#archive = archive;
    this.#isFinished = isFinished;
  }

  /** The entry that already covers this run: loading a save, or going Back from an ending, makes no new one. */
  entryFor({ run }: RunRecord): Save | undefined {
    return savesOn(this.#archive.records, 'history').find(({ record }) => {
      const listed = record.run;
      if (originOf(listed.id) !== originOf(run.id) || !covers(listed, run)) return false;
      if (isSamePlace(listed, run) && !hasDraftsOf(listed, run)) return false;
      return listed.id === run.id || listed.steps.length === run.steps.length;
    });
  }

  /** An entry is replaced by the same run read further. A run has one more for each other way that it has gone. */
  add(record: RunRecord): void {
    if (this.entryFor(record)) return;
    const { run } = record;
    const entries = savesOn(this.#archive.records, 'history');
    const others = entries.filter(({ record: { run: listed } }) => listed.id !== run.id || !covers(run, listed));
    const finished = this.#isFinished(record) ? others.filter((entry) => this.#isFinished(entry.record)) : [];
    const pushedOut = finished.slice(HISTORY_LIMIT - 1);
    batch(() => {
      void this.#archive.put(`history/${run.id}-${newId()}`, record);
      for (const entry of entries)
        if (!others.includes(entry) || pushedOut.includes(entry)) void this.#archive.remove(entry.key);
    });
  }

  /** A run that is being played again is no longer one that was left. */
  removeResumed(record: RunRecord): void {
    const entry = this.entryFor(record);
    const isOwn = entry?.record.run.id === record.run.id && isSamePlace(entry.record.run, record.run);
    if (entry && isOwn && !this.#isFinished(record)) void this.#archive.remove(entry.key);
  }
}
