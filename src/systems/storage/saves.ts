import { currentSceneId, type Repaired, repairRun } from '../../engine/repair.ts';
import { isFinished, pageOf, type Run } from '../../engine/run.ts';
import { lookUp, type Scene, type Story } from '../../engine/story.ts';
import type { Clock } from '../clock.ts';
import type { Download } from '../download.ts';
import type { Library } from '../library.ts';
import type { Archive } from './archive.ts';
import { packRun, unpackRun } from './packed-run.ts';
import { FORMAT_VERSION, type RunRecord, type SaveKind, type StoredRecord } from './records.ts';

export const HISTORY_LIMIT = 25;
export const QUICK_SLOT = 'slot/quick';

export interface Save {
  key: string;
  record: RunRecord;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

/** A run of its own that still tells which one it branched from, so that the history can spot mere copies. */
export function branchOf(run: Run): Run {
  return { ...run, id: `${originOf(run.id)}.${newId()}` };
}

function originOf(id: string): string {
  return id.replace(/\..*/, '');
}

/** Every scene entered and answer given. A run that went further the same way begins with the same text. */
function pathOf({ past, entry }: Run): string {
  const steps = [...past, entry].flatMap(({ scene, via, variables, answers }) => [[scene, via, variables], ...answers]);
  return steps.map((step) => JSON.stringify(step)).join('');
}

/** The runs in the archive: autosaves, slots, run history, and a checkpoint for each visited scene. */
export class Saves {
  readonly #story: Story;
  readonly #library: Library;
  readonly #archive: Archive;
  readonly #clock: Clock;
  readonly #opened = new WeakMap<RunRecord, Repaired | null>();

  constructor(story: Story, library: Library, archive: Archive, clock: Clock) {
    this.#story = story;
    this.#library = library;
    this.#archive = archive;
    this.#clock = clock;
    archive.reconcileWith((key, stored, next) => {
      if (key.startsWith('auto/') && 'run' in next) this.#keepDisplaced(stored, next);
      return next;
    });
  }

  /** Newest first. */
  on(kind: SaveKind): Save[] {
    return [...this.#archive.records]
      .flatMap(([key, record]) => (key.startsWith(`${kind}/`) && 'run' in record ? [{ key, record }] : []))
      .sort((a, b) => b.record.savedAt - a.record.savedAt);
  }

  /** The books that it cannot be opened without, and that have yet to come. */
  missingFor({ run }: RunRecord): Download[] {
    return this.#library.missingFor(run.steps.map(({ scene }) => scene));
  }

  /** The scene that it opens at, perhaps only in outline. There is none if this edition has none of its scenes. */
  sceneOf({ run }: RunRecord): Scene | undefined {
    const today = ({ scene }: { scene: string }): Scene | undefined =>
      lookUp(this.#story.scenes, currentSceneId(this.#story, scene));
    const step = run.steps.findLast(today);
    return step && today(step);
  }

  /** Null when it has no scene, but also until its book has come, which this sends for. `sceneOf` tells the two apart. */
  open(record: RunRecord): Repaired | null {
    const missing = this.#opened.has(record) ? [] : this.missingFor(record);
    for (const book of missing) void book.fetch();
    if (missing.length > 0) return null;
    if (!this.#opened.has(record)) this.#opened.set(record, repairRun(this.#story, unpackRun(record.run)));
    return this.#opened.get(record) ?? null;
  }

  /** The autosave of this book, or of the book played last. */
  resumable(book?: string): RunRecord | undefined {
    return this.on('auto').find(({ record }) => {
      const scene = this.sceneOf(record);
      return scene && (!book || scene.book === book);
    })?.record;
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
    if (isFinished(pageOf(this.#story, run))) this.#addToHistory(`history/${run.id}-${newId()}`, record);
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

  /** An unfinished autosave that another run replaces, in this tab or any other, moves to the history. */
  #keepDisplaced(old: StoredRecord | undefined, next: RunRecord): void {
    if (!old || !('run' in old) || old.run.id === next.run.id || old.run.steps.length === 1) return;
    const opened = this.open(old);
    if (opened && isFinished(pageOf(this.#story, opened.run))) return;
    const key = `history/${old.run.id}`;
    if ((this.#archive.records.get(key)?.savedAt ?? -1) < old.savedAt) this.#addToHistory(key, old);
  }

  /** Loading a save, or going Back from an ending, makes no new run until something else is done. */
  #isToldBy(entry: RunRecord, record: RunRecord): boolean {
    if (originOf(entry.run.id) !== originOf(record.run.id)) return false;
    const [told, run] = [this.open(entry)?.run, this.open(record)?.run];
    if (!told || !run) return false;
    if (pathOf(told) === pathOf(run)) return told.lines.length >= run.lines.length;
    return told.id === run.id && isFinished(pageOf(this.#story, told)) && pathOf(told).startsWith(pathOf(run));
  }

  /** A run has one entry while unfinished, and one for each ending that it reaches by way of Back. */
  #addToHistory(key: string, record: RunRecord): void {
    const history = this.on('history');
    if (history.some((save) => this.#isToldBy(save.record, record))) return;
    void this.#archive.put(key, record);
    const kept = history.filter((save) => save.key !== `history/${record.run.id}`).slice(0, HISTORY_LIMIT - 1);
    for (const save of history) if (save.key !== key && !kept.includes(save)) void this.#archive.remove(save.key);
  }
}
