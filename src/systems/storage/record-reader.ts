import { signal } from '@preact/signals-core';
import type { MonitoredBackend } from './monitored-backend.ts';

const TRIES_AT_ONCE = 3;

/** Reads what storage has and the memory lacks. A key whose read fails stays marked unread, and is tried again. */
export class RecordReader {
  /** False while storage may hold records that have not been read. */
  readonly isComplete = signal(false);
  readonly #storage: MonitoredBackend;
  readonly #onRead: (values: Map<string, unknown>) => void;
  readonly #unread = new Set<string>();
  #isListed = false;
  #reading: Promise<boolean> | undefined;

  constructor(storage: MonitoredBackend, onRead: (values: Map<string, unknown>) => void) {
    this.#storage = storage;
    this.#onRead = onRead;
  }

  markUnread(key: string): void {
    this.#unread.add(key);
  }

  markAllUnread(): void {
    this.#isListed = false;
  }

  isUnread(key: string): boolean {
    return this.#unread.has(key);
  }

  /** Resolves to true once nothing is unread. Keys marked meanwhile are read together, which saves redraws. */
  readUnread(): Promise<boolean> {
    this.#reading ??= this.#readUntilDone();
    return this.#reading;
  }

  async #readUntilDone(): Promise<boolean> {
    let failures = 0;
    do {
      if (!(await this.#readMarked())) failures++;
    } while (failures < TRIES_AT_ONCE && (this.#unread.size > 0 || !this.#isListed));
    this.#reading = undefined;
    this.isComplete.value = failures < TRIES_AT_ONCE;
    return failures < TRIES_AT_ONCE;
  }

  async #readMarked(): Promise<boolean> {
    if (!this.#isListed) {
      const listed = await this.#storage.keys().catch(() => null);
      if (!listed) return false;
      this.#isListed = true;
      for (const key of listed) this.markUnread(key);
    }
    const keys = [...this.#unread];
    this.#unread.clear();
    const results = await Promise.allSettled(keys.map(async (key) => [key, await this.#storage.get(key)] as const));
    const values = new Map(results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])));
    for (const key of keys) if (!values.has(key)) this.markUnread(key);
    this.#onRead(values);
    return values.size === keys.length;
  }
}
