import type { Cancel, Clock } from '../clock.ts';
import type { StorageBackend } from './backend.ts';

/** Silence is counted in ticks, so that a page too busy to hear the answer does not blame storage. */
const TICK = 500;
const SILENT_TICKS = 5;

/** Passes calls on to storage, and notes how it answers. */
export class MonitoredBackend {
  /** It has answered reads during this visit, and now refuses them. localForage does not get over that until a reload. */
  isLost = false;
  readonly #backend: StorageBackend;
  readonly #clock: Clock;
  #answers = 0;

  constructor(backend: StorageBackend, clock: Clock) {
    this.#backend = backend;
    this.#clock = clock;
  }

  keys(): Promise<string[]> {
    return this.#read(this.#backend.keys());
  }

  get(key: string): Promise<unknown> {
    return this.#read(this.#backend.get(key));
  }

  async set(key: string, value: unknown): Promise<void> {
    await this.#backend.set(key, value);
    this.#answers++;
  }

  async remove(key: string): Promise<void> {
    await this.#backend.remove(key);
    this.#answers++;
  }

  async clear(): Promise<void> {
    await this.#backend.clear();
    this.#answers++;
  }

  /** The work's result however long it takes, so long as storage keeps answering; `stalled` once it has stopped. */
  unlessStalled<Result>(work: Promise<Result>, stalled: Result): Promise<Result> {
    return new Promise((resolve) => {
      let cancel: Cancel;
      const watch = (answers: number, ticks: number): void => {
        cancel = this.#clock.after(TICK, () => {
          if (this.#answers > answers) watch(this.#answers, 0);
          else if (ticks + 1 < SILENT_TICKS) watch(answers, ticks + 1);
          else resolve(stalled);
        });
      };
      watch(this.#answers, 0);
      work.then(resolve, () => resolve(stalled)).finally(() => cancel());
    });
  }

  async #read<Result>(reading: Promise<Result>): Promise<Result> {
    try {
      const result = await reading;
      this.#answers++;
      this.isLost = false;
      return result;
    } catch (error) {
      this.isLost = this.#answers > 0;
      throw error;
    }
  }
}
