import { batch, type ReadonlySignal, signal } from '@preact/signals-core';
import { Alarm, type Clock, withDeadline } from '../clock.ts';
import { Emitter } from '../emitter.ts';
import type { StorageBackend } from './backend.ts';
import { MonitoredBackend } from './monitored-backend.ts';
import { RecordReader } from './record-reader.ts';
import { originalKey, quarantineKey, readRecord, type StoredRecord, type Unreadable } from './records.ts';

/** Decides what to store when a record is about to replace another, perhaps another tab's. */
export type Reconcile = (key: string, stored: StoredRecord, next: StoredRecord) => StoredRecord;

const OPEN_DEADLINE = 1500;
/** Each record of an import takes three round trips to the browser, which overlap. */
const STORED_AT_ONCE = 32;
const RETRY = { first: 1000, longest: 30_000 };
/** Sent to other tabs in place of a key. */
const RESET = '*';
/** Written at the first line read, and removed only by a reset. If this key has gone, another tab has reset the store. */
const RESET_SENTINEL = 'unlocks';

/**
 * Every record, held in memory and written through to storage.
 * Play and export read only the memory, so they go on when storage is denied, full or silent.
 */
export class Archive {
  readonly changed = new Emitter<string>();
  /** A record of this tab's has reached storage. */
  readonly written = new Emitter<{ key: string; record: StoredRecord }>();
  /** Another tab has reset all progress. The memory has been emptied, so that none of it is written back. */
  readonly wasReset = new Emitter<void>();
  /** A valid record that a tab of an older release could not read, and moved to this key. */
  readonly foundQuarantined = new Emitter<{ key: string; record: StoredRecord }>();
  readonly canSave = signal(true);
  /** Saving has failed in the way that only a reload cures. */
  readonly needsReload = signal(false);
  /** False while storage may hold records that the memory lacks. */
  readonly isComplete: ReadonlySignal<boolean>;
  readonly #records = new Map<string, StoredRecord>();
  readonly #unreadable = new Map<string, Unreadable>();
  /** Counts changes to the two maps, so that whoever reads them follows them. */
  readonly #revision = signal(0);
  readonly #backend: StorageBackend;
  readonly #storage: MonitoredBackend;
  readonly #reader: RecordReader;
  readonly #clock: Clock;
  readonly #retry: Alarm;
  readonly #reconcilers: Reconcile[] = [];
  /** Keys whose stored value is behind the memory. A failed write stays here and is tried again. */
  readonly #unsaved = new Set<string>();
  /** Keys that were removed since their last write, and so must not be merged with what is stored. */
  readonly #removed = new Set<string>();
  #writes: Promise<boolean> = Promise.resolve(true);
  #isPassWaiting = false;
  /** Storage still holds what a reset has removed. Until it is cleared, nothing is read from it or written to it. */
  #mustClear = false;
  #resets = 0;
  #retryDelay = RETRY.first;
  #hasSeenSentinel = false;
  #askedToPersist = false;

  constructor(backend: StorageBackend, clock: Clock) {
    this.#backend = backend;
    this.#storage = new MonitoredBackend(backend, clock);
    this.#reader = new RecordReader(this.#storage, (values) => this.#onRead(values));
    this.isComplete = this.#reader.isComplete;
    this.#clock = clock;
    this.#retry = new Alarm(clock);
    backend.onOtherTab((key) => {
      if (key === RESET) this.#followReset();
      else this.#reader.markUnread(key);
      void this.#readUnread();
    });
  }

  get records(): ReadonlyMap<string, StoredRecord> {
    void this.#revision.value;
    return this.#records;
  }

  get unreadable(): ReadonlyMap<string, Unreadable> {
    void this.#revision.value;
    return this.#unreadable;
  }

  /** Resolves in time whatever storage does. Records that come later are still read. */
  async open(): Promise<void> {
    this.#reader.markAllUnread();
    this.#writes = this.#readUnread().then((isComplete) => {
      this.canSave.value = isComplete || this.#records.size > 0;
      return true;
    });
    if (!(await withDeadline(this.#clock, OPEN_DEADLINE, this.#writes, false))) this.canSave.value = false;
  }

  reconcileWith(reconcile: Reconcile): void {
    this.#reconcilers.push(reconcile);
  }

  /** Whether anything is known to be under this key, readable or not. */
  has(key: string): boolean {
    return this.#records.has(key) || this.#unreadable.has(key) || this.#reader.isUnread(key);
  }

  /** Resolves to true once the record is really stored. */
  put(key: string, record: StoredRecord): Promise<boolean> {
    this.#records.set(key, record);
    return this.#save(key);
  }

  /**
   * Stores new records a few at a time, and only then shows them, all at once. Any that it cannot store wait in memory.
   * It replaces nothing: a record whose key is taken meanwhile goes to `spareKey`, or is left out if that gives none.
   */
  async addAll<Added extends StoredRecord>(
    records: ReadonlyMap<string, Added>,
    spareKey: (taken: string) => string | null,
    onProgress: (done: number) => void,
  ): Promise<Map<string, Added>> {
    const resets = this.#resets;
    const wasFree = new Map<string, boolean>();
    const waiting = records.entries();
    let hasFailed = false;
    const storeInTurn = async (): Promise<void> => {
      for (const [key, record] of waiting) {
        const storing = this.#backend.exclusive(key, async () => {
          const isFree = (await this.#storage.get(key)) === null && !this.#records.has(key) && resets === this.#resets;
          if (isFree) await this.#storage.set(key, record);
          return isFree;
        });
        const isFree = await this.#storage.unlessStalled<boolean | null>(storing, null);
        if (resets !== this.#resets) return;
        if (isFree !== null) onProgress(wasFree.set(key, isFree).size);
        hasFailed ||= isFree === null;
        if (hasFailed) return;
      }
    };
    await Promise.all(Array.from({ length: STORED_AT_ONCE }, storeInTurn));
    if (resets !== this.#resets) return new Map();
    const added = new Map<string, Added>();
    batch(() => {
      for (const [wanted, record] of records) {
        const here = this.#records.get(wanted);
        const isTaken = here ? JSON.stringify(here) !== JSON.stringify(record) : wasFree.get(wanted) === false;
        const key = isTaken ? spareKey(wanted) : wanted;
        if (key === null) continue;
        added.set(key, record);
        this.#records.set(key, record);
        if (wasFree.get(key)) this.#backend.tellOtherTabs(key);
        else this.#unsaved.add(key);
        this.#notify(key);
      }
    });
    return added;
  }

  remove(key: string): Promise<boolean> {
    this.#records.delete(key);
    this.#unreadable.delete(key);
    this.#removed.add(key);
    if (key === RESET_SENTINEL) this.#hasSeenSentinel = false;
    return this.#save(key);
  }

  /** Storage is emptied in one transaction, so a tab that closes meanwhile leaves everything or nothing. */
  removeAll(): Promise<boolean> {
    this.#mustClear = true;
    this.#forgetAll();
    return this.flush();
  }

  /** Resolves to true once storage has caught up with the memory. */
  async flush(): Promise<boolean> {
    if (!this.#isPassWaiting) this.#writes = this.#writes.then(() => this.#writeUnsaved());
    this.#isPassWaiting = true;
    const allSaved = await this.#storage.unlessStalled(this.#writes, false);
    if (!allSaved) this.canSave.value = false;
    return allSaved;
  }

  /** Called at a save, an ending or an import. It asks once a visit, since the browser may show a prompt. */
  askToPersist(): void {
    if (!this.#askedToPersist) this.#backend.askToPersist();
    this.#askedToPersist = true;
  }

  #notify(key: string): void {
    batch(() => {
      this.#revision.value = this.#revision.peek() + 1;
      this.changed.emit(key);
    });
  }

  async #readUnread(): Promise<boolean> {
    const isComplete = await this.#reader.readUnread();
    if (!isComplete) this.#retryLater();
    return isComplete;
  }

  #retryLater(): void {
    this.#retry.set(this.#retryDelay, () => {
      this.#retryDelay = Math.min(2 * this.#retryDelay, RETRY.longest);
      void this.flush();
    });
  }

  #onRead(values: Map<string, unknown>): void {
    if (this.#mustClear) return;
    if (values.get(RESET_SENTINEL) === null) void this.#detectReset().catch(() => false);
    batch(() => {
      for (const [key, value] of values) {
        if (this.#unsaved.has(key)) continue;
        const record = value === null ? null : readRecord(originalKey(key), value);
        this.#records.delete(key);
        this.#unreadable.delete(key);
        if (typeof record === 'string') this.#unreadable.set(key, record);
        else if (record && originalKey(key) !== key) void this.#announceQuarantined(key, record);
        else if (record) this.#records.set(key, record);
        this.#hasSeenSentinel ||= key === RESET_SENTINEL && this.#records.has(key);
        this.#notify(key);
      }
    });
  }

  /** The other tab announces the move before it writes the key. That write is waited for, so as to merge with it. */
  async #announceQuarantined(key: string, record: StoredRecord): Promise<void> {
    const original = originalKey(key);
    await this.#backend
      .exclusive(original, async () => this.#reader.markUnread(original))
      .catch(() => this.#reader.markUnread(original));
    if (await this.#readUnread()) this.foundQuarantined.emit({ key, record });
  }

  /** Checks for the sentinel key, since another tab's message can be missed, and an older release sends none. */
  async #detectReset(): Promise<boolean> {
    const isGone =
      this.#hasSeenSentinel && !(await this.#storage.keys()).some((key) => originalKey(key) === RESET_SENTINEL);
    if (!isGone || !this.#hasSeenSentinel) return false;
    this.#followReset();
    void this.#readUnread();
    return true;
  }

  #followReset(): void {
    this.#reader.markAllUnread();
    batch(() => {
      this.#forgetAll();
      this.wasReset.emit();
    });
  }

  #forgetAll(): void {
    const keys = [...this.#records.keys(), ...this.#unreadable.keys()];
    for (const held of [this.#records, this.#unreadable, this.#unsaved, this.#removed]) held.clear();
    this.#hasSeenSentinel = false;
    this.#resets++;
    batch(() => {
      for (const key of keys) this.#notify(key);
    });
  }

  async #save(key: string): Promise<boolean> {
    this.#unsaved.add(key);
    this.#notify(key);
    return (await this.flush()) || !this.#unsaved.has(key);
  }

  /** Removals first, which make room in a full store. Then the history, so that no autosave replaces an unstored run. */
  #mostUrgent(keys: string[]): string | undefined {
    const firstOf = (kind: string): string | undefined => keys.find((key) => key.startsWith(kind));
    const removal = [...this.#removed].find((key) => keys.includes(key));
    return removal ?? firstOf('history/') ?? firstOf('auto/') ?? keys[0];
  }

  async #writeUnsaved(): Promise<boolean> {
    this.#isPassWaiting = false;
    if (!this.isComplete.peek()) await this.#readUnread();
    const failed = new Set<string>();
    let last = '';
    for (;;) {
      if (this.#mustClear && !(await this.#clear())) {
        failed.add(RESET);
        break;
      }
      const waiting = [...this.#unsaved].filter((key) => !failed.has(key));
      // No key goes twice running, or fast reading would hold back all but the autosave.
      const key = this.#mostUrgent(waiting.filter((other) => other !== last)) ?? waiting[0];
      if (key === undefined) break;
      last = key;
      await this.#backend
        .exclusive(key, () => this.#write(key))
        .then(
          () => this.#backend.tellOtherTabs(key),
          () => failed.add(key),
        );
    }
    const allSaved = failed.size === 0;
    if (!allSaved) this.#retryLater();
    batch(() => {
      if (last || !allSaved || this.isComplete.peek()) this.canSave.value = allSaved;
      this.needsReload.value = !allSaved && this.#storage.isLost;
    });
    return allSaved;
  }

  async #clear(): Promise<boolean> {
    try {
      await this.#storage.clear();
    } catch {
      return false;
    }
    this.#mustClear = false;
    this.#hasSeenSentinel = false;
    this.#backend.tellOtherTabs(RESET);
    return true;
  }

  async #write(key: string): Promise<void> {
    if (this.#removed.has(key)) {
      await this.#storage.remove(key);
      this.#removed.delete(key);
    }
    const stored = this.#records.has(key) ? await this.#readBeforeReplacing(key) : null;
    if (!stored && this.#records.has(key) && (await this.#detectReset())) return;
    if (this.#mustClear) return;
    const held = this.#records.get(key);
    const merges = held && stored && !this.#removed.has(key);
    const record = merges ? this.#reconcilers.reduce((next, reconcile) => reconcile(key, stored, next), held) : held;
    if (record && record !== held) {
      this.#records.set(key, record);
      this.#notify(key);
    }
    if (record && record !== stored) {
      await this.#storage.set(key, record);
      this.written.emit({ key, record });
    }
    if (this.#removed.has(key)) return;
    this.#hasSeenSentinel ||= key === RESET_SENTINEL && stored !== null;
    if (this.#records.get(key) === record) this.#unsaved.delete(key);
  }

  /** What cannot be read is quarantined under another key, where the player can see it and delete it. */
  async #readBeforeReplacing(key: string): Promise<StoredRecord | null> {
    const value = await this.#storage.get(key);
    const record = value === null ? null : readRecord(key, value);
    if (typeof record !== 'string') {
      if (this.#unreadable.delete(key)) this.#notify(key);
      return record;
    }
    if (this.#removed.has(key) || this.#mustClear) return null;
    const moved = quarantineKey(key, this.#clock.now());
    await this.#storage.set(moved, value);
    await this.#storage.remove(key);
    this.#unreadable.delete(key);
    this.#unreadable.set(moved, record);
    this.#notify(moved);
    this.#backend.tellOtherTabs(moved);
    return null;
  }
}
