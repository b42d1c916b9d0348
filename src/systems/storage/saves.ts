import { signal } from '@preact/signals-core';
import { currentSceneId, type Repaired, repairRun } from '../../engine/repair.ts';
import { isFinished, pageOf, type Run } from '../../engine/run.ts';
import { lookUp, type SceneOutline, type Story } from '../../engine/story.ts';
import { graphemes } from '../../engine/text.ts';
import type { Clock } from '../clock.ts';
import type { Download } from '../download.ts';
import { Emitter } from '../emitter.ts';
import type { Library } from '../library.ts';
import type { Cause } from '../reading/reader.ts';
import type { Archive } from './archive.ts';
import { goesOnFrom, hasBegun, isAhead, isSamePlace, originOf } from './compare-runs.ts';
import type { Drafts } from './drafts.ts';
import { History } from './history.ts';
import { newId } from './new-id.ts';
import { type PackedRun, packRun, unpackRun } from './packed-run.ts';
import { FORMAT_VERSION, type RunRecord, type Save, type SaveKind, savesOn } from './records.ts';

export const QUICK_SLOT = 'slot/quick';
/** In characters as a reader counts them. */
export const NAME_LIMIT = 60;

/** Where a quick save that the player has named goes when the next one is made. */
function ownSlotKey({ savedAt, run }: RunRecord): string {
  return `slot/${run.id}-${savedAt}`;
}

/** The runs in the archive: autosaves, slots, run history, and a checkpoint for each visited scene. */
export class Saves {
  readonly history: History;
  /** Another tab has read further in the current run. Its place stays the autosave, and this tab writes none. */
  readonly isBehind = signal(false);
  /** Reading on here has replaced this autosave, which another tab wrote. */
  readonly tookOver = new Emitter<RunRecord>();
  readonly #story: Story;
  readonly #library: Library;
  readonly #archive: Archive;
  readonly #drafts: Drafts;
  readonly #clock: Clock;
  readonly #opened = new WeakMap<RunRecord, Repaired | null>();
  readonly #quickSaves = new WeakSet<RunRecord>();
  readonly #ownAutosaves = new WeakSet<RunRecord>();
  /** By key, the stored place that this tab is reading on from. Any other was left there by another tab. */
  readonly #resumedFrom = new Map<string, PackedRun>();
  /** Autosaves made by starting or loading, where the player meant to replace what was there. */
  readonly #askedFor = new WeakSet<RunRecord>();
  /** By key, the autosave replaced last. It is met twice, in memory and in storage, and is told of at most once. */
  readonly #replaced = new Map<string, PackedRun>();
  /** The id of a run that was loaded and has not been read on. */
  #untouched: string | undefined;

  constructor(story: Story, library: Library, archive: Archive, drafts: Drafts, clock: Clock) {
    this.#story = story;
    this.#library = library;
    this.#archive = archive;
    this.#drafts = drafts;
    this.#clock = clock;
    this.history = new History(archive, (record) => this.isFinished(record) && this.open(record) !== null);
    archive.reconcileWith((key, stored, next) => {
      if (!('run' in stored && 'run' in next)) return next;
      // Another tab may have named the quick save without this one hearing of it.
      if (this.#quickSaves.has(next) && stored.name && !archive.has(ownSlotKey(stored)))
        void archive.put(ownSlotKey(stored), stored);
      return !key.startsWith('auto/') || this.#mayReplace(key, stored, next) ? next : stored;
    });
    archive.written.subscribe(({ key, record }) => {
      if ('run' in record && this.#ownAutosaves.has(record)) this.#resumedFrom.set(key, record.run);
    });
  }

  /** Newest first. */
  on(kind: SaveKind): Save[] {
    return savesOn(this.#archive.records, kind);
  }

  /** The books that it cannot be opened without, and that have yet to come. */
  missingFor({ run }: RunRecord): Download[] {
    return this.#library.missingFor(run.steps.map(({ scene }) => scene));
  }

  /** The scene that it opens at, perhaps only in outline. There is none if this version of the story has none of its scenes. */
  sceneOf({ run }: RunRecord): SceneOutline | undefined {
    const today = ({ scene }: { scene: string }): SceneOutline | undefined =>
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

  /** Until its book has come, a run that is anywhere in an ending counts as finished. */
  isFinished(record: RunRecord): boolean {
    if (!this.sceneOf(record)?.ending) return false;
    const opened = this.open(record);
    return !opened || isFinished(pageOf(this.#story, opened.run));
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

  /** The run to play on. Any save but the book's own autosave gets a new id, so that the current run goes to the history. */
  load(record: RunRecord, run: Run): Run {
    if (this.resumable(run.book) === record) return this.resume(record, run);
    this.#drafts.restore(record.run, run);
    this.#untouched = `${originOf(run.id)}.${newId()}`;
    return { ...run, id: this.#untouched };
  }

  /** The run to play on, under the id that it had. */
  resume(record: RunRecord, run: Run): Run {
    this.#drafts.restore(record.run, run);
    this.#untouched = record.untouched && run.id;
    this.#resumedFrom.set(`auto/${run.book}`, record.run);
    return run;
  }

  autosave(run: Run, cause: Cause): void {
    if (cause !== 'load' && cause !== 'back') this.#untouched = undefined;
    const key = `auto/${run.book}`;
    const record: RunRecord = { ...this.#record(run), ...(run.id === this.#untouched && { untouched: true }) };
    this.#ownAutosaves.add(record);
    if (cause === 'load' || cause === 'start') this.#askedFor.add(record);
    const old = this.#archive.records.get(key);
    if (old && 'run' in old && !this.#mayReplace(key, old, record)) return;
    this.isBehind.value = false;
    void this.#archive.put(key, record);
    if (!record.untouched && isFinished(pageOf(this.#story, run))) this.history.add(record);
  }

  /** Takes back an autosave that a tab of an older release quarantined. The later place is the one to continue. */
  reclaimAutosave(key: string, record: RunRecord): void {
    const here = this.#archive.records.get(key);
    if (here && 'run' in here && !isAhead(record.run, here.run)) this.#moveToHistory(record, here);
    else void this.#archive.put(key, record);
  }

  keepCheckpoint(run: Run): void {
    void this.#archive.put(`checkpoint/${run.entry.scene}`, this.#record({ ...run, lines: run.lines.slice(0, 1) }, []));
  }

  /** A slot that is overwritten keeps its name. */
  saveSlot(run: Run, key = `slot/${newId()}`): Promise<boolean> {
    this.#archive.askToPersist();
    const name = this.#runAt(key)?.name;
    return this.#archive.put(key, { ...this.#record(run), ...(name && { name }) });
  }

  /** Nobody is asked first, so a quick save that has a name moves to a slot of its own, and is returned as `moved`. */
  async quickSave(run: Run): Promise<{ stored: boolean; moved?: RunRecord }> {
    this.#archive.askToPersist();
    const [old, record] = [this.#runAt(QUICK_SLOT), this.#record(run)];
    this.#quickSaves.add(record);
    if (!old?.name) return { stored: await this.#archive.put(QUICK_SLOT, record) };
    // Until its copy is stored, the named one must not be written over.
    const key = (await this.#archive.put(ownSlotKey(old), old)) ? QUICK_SLOT : `slot/${newId()}`;
    return { stored: await this.#archive.put(key, record), moved: old };
  }

  /** An empty name takes the name away. */
  async rename(key: string, typed: string): Promise<boolean> {
    const record = this.#runAt(key);
    if (!record) return false;
    const { name: _, ...unnamed } = record;
    const name = graphemes(typed.trim().replace(/\s+/g, ' ')).slice(0, NAME_LIMIT).join('');
    return this.#archive.put(key, { ...unnamed, ...(name && { name }) });
  }

  #runAt(key: string): RunRecord | undefined {
    const record = this.#archive.records.get(key);
    return record && 'run' in record ? record : undefined;
  }

  #record(run: Run, drafts = this.#drafts.toStore(run)): RunRecord {
    const packed = { ...packRun(run), ...(drafts.length > 0 && { drafts }) };
    return { version: FORMAT_VERSION, savedAt: this.#clock.now(), run: packed };
  }

  /** False when the old autosave has to stay, being another tab's later place. */
  #mayReplace(key: string, old: RunRecord, next: RunRecord): boolean {
    const resumedFrom = this.#resumedFrom.get(key);
    const isOwn = this.#ownAutosaves.has(old) || (resumedFrom && isSamePlace(resumedFrom, old.run));
    if (isOwn && old.run.id === next.run.id) return true;
    if (isAhead(old.run, next.run)) {
      this.isBehind.value = true;
      return false;
    }
    this.#moveToHistory(old, next);
    const replaced = this.#replaced.get(key);
    const isNews = !isOwn && !(replaced?.id === old.run.id && isSamePlace(replaced, old.run));
    if (!isOwn) this.#replaced.set(key, old.run);
    if (isNews && !this.#askedFor.has(next) && !goesOnFrom(next.run, old.run)) this.tookOver.emit(old);
    return true;
  }

  /** A run that was never played is left out. A finished run was added when it ended. */
  #moveToHistory(old: RunRecord, next: RunRecord): void {
    if (!goesOnFrom(next.run, old.run) && !old.untouched && hasBegun(old.run) && !this.isFinished(old))
      this.history.add(old);
  }
}
