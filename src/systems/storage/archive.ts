import { batch, signal } from '@preact/signals-core';
import { type Clock, withDeadline } from '../clock.ts';
import { Emitter } from '../emitter.ts';
import type { Backend } from './backend.ts';
import { readRecord, type StoredRecord, type Unreadable } from './records.ts';

/** Decides what to store when a record is about to replace another, perhaps another tab's. */
export type Reconcile = (key: string, stored: StoredRecord, next: StoredRecord) => StoredRecord;

const OPEN_DEADLINE = 1500;
const WRITE_DEADLINE = 2500;
const READ_FAILED = Symbol('read failed');

/**
 * Every record, held in memory and written through to storage.
 * Play and export read only the memory, so they go on when storage is denied, full or silent.
 */
export class Archive {
  readonly changed = new Emitter<string>();
  readonly canSave = signal(true);
  readonly #records = new Map<string, StoredRecord>();
  readonly #unreadable = new Map<string, Unreadable>();
  /** Counts changes to the two maps, so that whoever reads them follows them. */
  readonly #revision = signal(0);
  readonly #backend: Backend;
  readonly #clock: Clock;
  readonly #reconcilers: Reconcile[] = [];
  /** Keys whose stored value is behind the memory. A failed write stays here and is tried again with the next. */
  readonly #unsaved = new Set<string>();
  /** Keys that were removed since their last write, and so must not be merged with what is stored. */
  readonly #removed = new Set<string>();
  #writes: Promise<boolean> = Promise.resolve(true);
  #keysWritten = 0;

  constructor(backend: Backend, clock: Clock) {
    this.#backend = backend;
    this.#clock = clock;
    backend.onOtherTab((key) => void this.#fetch(key));
  }

  get records(): ReadonlyMap<string, StoredRecord> {
    void this.#revision.value;
    return this.#records;
  }

  get unreadable(): ReadonlyMap<string, Unreadable> {
    void this.#revision.value;
    return this.#unreadable;
  }

  /** Resolves in time whatever storage does. Records that come later are still taken in. */
  async open(): Promise<void> {
    const fetchAll = async (): Promise<boolean> => {
      await Promise.all((await this.#backend.keys()).map((key) => this.#fetch(key)));
      this.canSave.value = true;
      return true;
    };
    this.#writes = fetchAll().catch(() => false);
    this.canSave.value = await withDeadline(this.#clock, OPEN_DEADLINE, this.#writes, false);
  }

  reconcileWith(reconcile: Reconcile): void {
    this.#reconcilers.push(reconcile);
  }

  /** Resolves to true once the record is really stored. */
  put(key: string, record: StoredRecord): Promise<boolean> {
    this.#records.set(key, record);
    return this.#save(key);
  }

  remove(key: string): Promise<boolean> {
    this.#records.delete(key);
    this.#unreadable.delete(key);
    this.#removed.add(key);
    return this.#save(key);
  }

  /** Storage is asked what it has, since a slow or failed opening leaves records that the memory never saw. */
  async removeAll(): Promise<boolean> {
    const listed = this.#backend.keys().catch(() => null);
    const held = [...this.#records.keys(), ...this.#unreadable.keys()];
    for (const key of held) void this.remove(key);
    const stored = await withDeadline(this.#clock, WRITE_DEADLINE, listed, null);
    if (!stored) return false;
    for (const key of stored) if (!held.includes(key)) void this.remove(key);
    return this.flush();
  }

  /** Resolves to true once storage has caught up with the memory. */
  async flush(): Promise<boolean> {
    this.#writes = this.#writes.then(() => this.#writeUnsaved());
    const allSaved = await this.#unlessStalled(this.#writes);
    if (!allSaved) this.canSave.value = false;
    return allSaved;
  }

  #tell(key: string): void {
    batch(() => {
      this.#revision.value = this.#revision.peek() + 1;
      this.changed.emit(key);
    });
  }

  /** An import or a reset is many writes: however long they take, storage has not failed while it keeps answering. */
  async #unlessStalled(writes: Promise<boolean>): Promise<boolean> {
    const before = this.#keysWritten;
    const allSaved = await withDeadline<boolean | null>(this.#clock, WRITE_DEADLINE, writes, null);
    return allSaved ?? (this.#keysWritten > before && this.#unlessStalled(writes));
  }

  async #fetch(key: string): Promise<void> {
    const value = await this.#backend.get(key).catch(() => READ_FAILED);
    if (this.#unsaved.has(key) || (value === READ_FAILED && this.#records.has(key))) return;
    const record = value === null ? null : readRecord(key, value);
    this.#records.delete(key);
    this.#unreadable.delete(key);
    if (typeof record === 'string') this.#unreadable.set(key, record);
    else if (record) this.#records.set(key, record);
    this.#tell(key);
  }

  async #save(key: string): Promise<boolean> {
    this.#unsaved.add(key);
    this.#tell(key);
    return (await this.flush()) || !this.#unsaved.has(key);
  }

  async #writeUnsaved(): Promise<boolean> {
    if (this.#unsaved.size === 0) return true;
    let allSaved = true;
    // Removals go first: in a full store they make room for the rest.
    for (const key of new Set([...this.#removed, ...this.#unsaved])) {
      try {
        await this.#backend.exclusive(key, () => this.#write(key));
        this.#keysWritten++;
        this.#backend.tellOtherTabs(key);
      } catch {
        allSaved = false;
      }
    }
    this.canSave.value = allSaved;
    return allSaved;
  }

  async #write(key: string): Promise<void> {
    if (this.#removed.has(key)) {
      await this.#backend.remove(key);
      this.#removed.delete(key);
    }
    const stored = this.#records.has(key) ? await this.#readBeforeReplacing(key) : null;
    const held = this.#records.get(key);
    const merges = held && stored && !this.#removed.has(key);
    const record = merges ? this.#reconcilers.reduce((next, reconcile) => reconcile(key, stored, next), held) : held;
    if (record && record !== held) {
      this.#records.set(key, record);
      this.#tell(key);
    }
    if (record) await this.#backend.set(key, record);
    if (this.#records.get(key) === record && !this.#removed.has(key)) this.#unsaved.delete(key);
  }

  /** What cannot be read is moved aside, where the player can see it and decide. */
  async #readBeforeReplacing(key: string): Promise<StoredRecord | null> {
    const value = await this.#backend.get(key);
    const record = value === null ? null : readRecord(key, value);
    if (typeof record !== 'string') {
      if (this.#unreadable.delete(key)) this.#tell(key);
      return record;
    }
    if (this.#removed.has(key)) return null;
    const aside = `unreadable/${this.#clock.now()}/${key}`;
    await this.#backend.set(aside, value);
    await this.#backend.remove(key);
    this.#unreadable.delete(key);
    this.#unreadable.set(aside, record);
    this.#tell(aside);
    this.#backend.tellOtherTabs(aside);
    return null;
  }
}
