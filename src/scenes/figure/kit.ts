import type { Part } from '../../art/figures/parts.ts';
import type { Orders } from '../../art/studio/jobs.ts';
import type { Cached, Loan, TextureCache } from '../texture-cache.ts';
import { nameOf } from './orders.ts';

/** A figure's baked parts. The old set stays until the whole of the new one has come. */
export class Kit {
  /** Counts the sets that it has held. */
  edition = 0;
  readonly #cache: TextureCache;
  #parts = new Map<string, Cached<'part'> | null>();
  #wanted = '';
  #held: Loan<'part'>[] = [];
  #coming: Loan<'part'>[] | undefined;
  #arrival: Promise<void> = Promise.resolve();

  constructor(cache: TextureCache) {
    this.#cache = cache;
  }

  get isComplete(): boolean {
    return this.edition > 0 && !this.#coming;
  }

  get(part: Part): Cached<'part'> | null | undefined {
    return this.#parts.get(nameOf(part));
  }

  /** Resolves when the set has come, or another has been asked for. Parts that are all at hand are taken at once. */
  want(orders: Orders['part'][], urgent = true): Promise<void> {
    const wanted = JSON.stringify([orders, urgent]);
    if (wanted === this.#wanted) return this.#arrival;
    this.#wanted = wanted;
    const loans = orders.map((order) => this.#cache.borrow('part', order, urgent));
    for (const loan of this.#coming ?? []) loan.release();
    this.#coming = loans;
    const take = (parts: (Cached<'part'> | null)[]): void => {
      if (this.#coming !== loans) return;
      for (const loan of this.#held) loan.release();
      this.#parts = new Map(orders.map(({ part }, index) => [nameOf(part), parts[index] ?? null]));
      [this.#held, this.#coming] = [loans, undefined];
      this.edition++;
    };
    if (loans.every(({ now }) => now)) take(loans.map(({ now }) => now));
    this.#arrival = Promise.all(loans.map(({ ready }) => ready)).then(take);
    return this.#arrival;
  }

  /** Takes up this set only if all of it is baked already. */
  takeIfBaked(orders: Orders['part'][]): void {
    if (orders.every((order) => this.#cache.has('part', order))) void this.want(orders);
  }

  release(): void {
    for (const loan of [...this.#held, ...(this.#coming ?? [])]) loan.release();
    [this.#held, this.#coming, this.#wanted] = [[], undefined, ''];
    this.#parts.clear();
  }
}
