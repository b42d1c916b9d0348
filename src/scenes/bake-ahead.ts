import { bytesOf, type Viewport } from '../art/frame.ts';
import type { Kind, Orders } from '../art/studio/jobs.ts';
import { type Loan, TEXTURE_BUDGET, type TextureCache } from './texture-cache.ts';

/** Left free for the figures of the next shot. */
const RESERVE = 22_000_000;

/** How many settings, of two planes each, may be baked ahead when the cache has this much room. */
export function affordable(viewport: Viewport, room: number): number {
  return Math.max(0, Math.floor(Math.min(TEXTURE_BUDGET / 3, room - RESERVE) / (2 * bytesOf(viewport))));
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
    this.#loans = [];
  }
}
