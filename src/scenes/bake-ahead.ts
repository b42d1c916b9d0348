import { bytesOf, type Viewport } from '../art/frame.ts';
import type { Kind, Orders } from '../art/studio/jobs.ts';
import { type Loan, TEXTURE_BUDGET, type TextureCache } from './texture-cache.ts';

/** As many of these as a third of the budget holds, and at least one. Each is two planes. */
export function affordable<Item>(settings: readonly Item[], viewport: Viewport): Item[] {
  return settings.slice(0, Math.max(1, Math.floor(TEXTURE_BUDGET / 3 / (2 * bytesOf(viewport)))));
}

/** Has what may come next baked while the player reads. */
export class BakeAhead<Of extends Kind> {
  readonly #cache: TextureCache;
  readonly #kind: Of;
  #loans: Loan<Of>[] = [];

  constructor(cache: TextureCache, kind: Of) {
    this.#cache = cache;
    this.#kind = kind;
  }

  plan(orders: readonly Orders[Of][]): void {
    const loans = orders.map((order) => this.#cache.borrow(this.#kind, order, false));
    this.destroy();
    this.#loans = loans;
  }

  destroy(): void {
    for (const loan of this.#loans) loan.release();
  }
}
