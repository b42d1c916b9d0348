import { signal } from '@preact/signals-core';
import type { WatchedBackend } from './watched-backend.ts';

const TRIES_AT_ONCE = 3;

/** Reads what storage has and the memory lacks. A read that fails tells nothing of the record, and stays owed. */
export class Intake {
  /** False while storage may hold records that have not been read. */
  readonly isComplete = signal(false);
  readonly #storage: WatchedBackend;
  readonly #takeIn: (values: Map<string, unknown>) => void;
  readonly #owed = new Set<string>();
  #isListed = false;
  #reading: Promise<boolean> | undefined;

  constructor(storage: WatchedBackend, takeIn: (values: Map<string, unknown>) => void) {
    this.#storage = storage;
    this.#takeIn = takeIn;
  }

  owe(key: string): void {
    this.#owed.add(key);
  }

  oweEverything(): void {
    this.#isListed = false;
  }

  isOwed(key: string): boolean {
    return this.#owed.has(key);
  }

  /** Resolves to true once nothing is owed. Keys that come up meanwhile are read together, so a flood is a few redraws. */
  catchUp(): Promise<boolean> {
    this.#reading ??= this.#readUntilDone();
    return this.#reading;
  }

  async #readUntilDone(): Promise<boolean> {
    let failures = 0;
    do {
      if (!(await this.#readOwed())) failures++;
    } while (failures < TRIES_AT_ONCE && (this.#owed.size > 0 || !this.#isListed));
    this.#reading = undefined;
    this.isComplete.value = failures < TRIES_AT_ONCE;
    return failures < TRIES_AT_ONCE;
  }

  async #readOwed(): Promise<boolean> {
    if (!this.#isListed) {
      const listed = await this.#storage.keys().catch(() => null);
      if (!listed) return false;
      this.#isListed = true;
      for (const key of listed) this.owe(key);
    }
    const keys = [...this.#owed];
    this.#owed.clear();
    const results = await Promise.allSettled(keys.map(async (key) => [key, await this.#storage.get(key)] as const));
    const values = new Map(results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])));
    for (const key of keys) if (!values.has(key)) this.owe(key);
    this.#takeIn(values);
    return values.size === keys.length;
  }
}
