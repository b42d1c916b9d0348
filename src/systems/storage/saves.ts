import { currentSceneId, type Repaired, repairRun } from '../../engine/repair.ts';
import { isFinished, pageOf, type Run } from '../../engine/run.ts';
import type { Story } from '../../engine/story.ts';
import type { Clock } from '../clock.ts';
import type { Archive } from './archive.ts';
import { packRun, unpackRun } from './packed-run.ts';
import { FORMAT_VERSION, type RunRecord, type RunShelf, type StoredRecord } from './records.ts';

export const HISTORY_LIMIT = 25;
export const QUICK_SLOT = 'slot/quick';

export interface Save {
  key: string;
  record: RunRecord;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

/** The runs in the archive: autosaves, slots, run history, and a checkpoint for each visited scene. */
export class Saves {
  readonly #story: Story;
  readonly #archive: Archive;
  readonly #clock: Clock;
  readonly #opened = new WeakMap<RunRecord, Repaired | null>();

  constructor(story: Story, archive: Archive, clock: Clock) {
    this.#story = story;
    this.#archive = archive;
    this.#clock = clock;
    archive.reconcileWith((key, stored, next) => {
      if (key.startsWith('auto/') && 'run' in next) this.#keepDisplaced(stored, next);
      return next;
    });
  }

  /** Newest first. */
  on(shelf: RunShelf): Save[] {
    return [...this.#archive.records]
      .flatMap(([key, record]) => (key.startsWith(`${shelf}/`) && 'run' in record ? [{ key, record }] : []))
      .sort((a, b) => b.record.savedAt - a.record.savedAt);
  }

  /** Null when none of its scenes is in this edition of the story. */
  open(record: RunRecord): Repaired | null {
    if (!this.#opened.has(record)) this.#opened.set(record, repairRun(this.#story, unpackRun(record.run)));
    return this.#opened.get(record) ?? null;
  }

  /** The autosave of this book, or of the book played last. */
  resumable(book?: string): RunRecord | undefined {
    return this.on('auto').find(({ record }) => (!book || record.run.book === book) && this.open(record))?.record;
  }

  /** The run as it stood when the player last entered this scene. */
  checkpoint(scene: string): RunRecord | undefined {
    const sceneOfKey = (key: string): string => currentSceneId(this.#story, key.slice('checkpoint/'.length));
    return this.on('checkpoint').find(({ key }) => sceneOfKey(key) === scene)?.record;
  }

  autosave(run: Run): void {
    const key = `auto/${run.book}`;
    const record = this.#record(run);
    this.#keepDisplaced(this.#archive.records.get(key), record);
    void this.#archive.put(key, record);
    if (this.#isFinished(record)) this.#addToHistory(record);
  }

  keepCheckpoint(run: Run): void {
    void this.#archive.put(`checkpoint/${run.entry.scene}`, this.#record({ ...run, lines: run.lines.slice(0, 1) }));
  }

  saveSlot(run: Run, key = `slot/${newId()}`): Promise<boolean> {
    return this.#archive.put(key, this.#record(run));
  }

  #record(run: Run): RunRecord {
    return { version: FORMAT_VERSION, savedAt: this.#clock.now(), run: packRun(run) };
  }

  #isFinished(record: RunRecord): boolean {
    const opened = this.open(record);
    return opened !== null && isFinished(pageOf(this.#story, opened.run));
  }

  /** An autosave that another run replaces, in this tab or any other, moves to the history. */
  #keepDisplaced(old: StoredRecord | undefined, next: RunRecord): void {
    if (old && 'run' in old && old.run.id !== next.run.id && old.run.steps.length > 1) this.#addToHistory(old);
  }

  /** A run has one entry while unfinished, and one for each ending that it reaches by way of Back. */
  #addToHistory(record: RunRecord): void {
    const { id, steps } = record.run;
    const history = this.on('history');
    const path = (run: RunRecord['run']): string => run.steps.map((step) => `${step.scene}/${step.via}`).join();
    const finished = this.#isFinished(record);
    const earlier = history.filter((save) => path(save.record.run) === path(record.run) && save.record.run.id === id);
    if (earlier.some((save) => this.#isFinished(save.record))) return;
    const key = `history/${id}${finished ? `-${steps.at(-1)?.scene}-${record.savedAt}` : ''}`;
    if ((this.#archive.records.get(key)?.savedAt ?? -1) >= record.savedAt) return;
    void this.#archive.put(key, record);
    const others = history.filter((save) => save.key !== key);
    for (const save of others.slice(HISTORY_LIMIT - 1)) void this.#archive.remove(save.key);
  }
}
