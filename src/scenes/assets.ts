import type { JobKind, Orders } from '../art/worker/jobs.ts';
import type { Cached, Haste, Loan, TextureCache } from './texture-cache.ts';

/** Asks for something, and gives it if it is baked already. */
export type Need = <Of extends JobKind>(kind: Of, order: Orders[Of]) => Cached<Of> | null;

function releaseAll(loans: Loan<JobKind>[]): void {
  for (const loan of loans) loan.release();
}

/** Keeps one set of textures in the cache. A set that is in use stays until the whole of the next has come. */
export class Assets {
  readonly #cache: TextureCache;
  #inUse: Loan<JobKind>[] = [];
  #coming: Loan<JobKind>[] = [];
  /** What `want` was last asked for. */
  #wanted = '';

  constructor(cache: TextureCache) {
    this.#cache = cache;
  }

  /**
   * Calls `use` once all that `list` needs is baked, unless another request has followed. `list` is asked again as
   * things come, since one may tell of others. What cannot be painted is not waited for.
   */
  whenReady<Listed>(list: (need: Need) => Listed, use: (listed: Listed) => void, haste: Haste = 'now'): void {
    const loans: Loan<JobKind>[] = [];
    const listed = list((kind, order) => {
      const loan = this.#cache.borrow(kind, order, haste);
      loans.push(loan);
      return loan.now;
    });
    releaseAll(this.#coming);
    this.#coming = loans;
    const missing = loans.filter(({ now }) => !now);
    if (missing.length === 0) {
      const old = this.#inUse;
      [this.#inUse, this.#coming] = [loans, []];
      use(listed);
      releaseAll(old);
      return;
    }
    void Promise.all(missing.map(({ ready }) => ready)).then((baked) => {
      if (this.#coming !== loans) return;
      if (baked.every(Boolean)) return this.whenReady(list, use, haste);
      // The old set may have to stay on show in place of what failed.
      [this.#inUse, this.#coming] = [[...this.#inUse, ...loans], []];
      use(list((kind, order) => this.#cache.peek(kind, order)));
    });
  }

  /** `whenReady` for one order. It does nothing if that is the same as the last, or cannot be painted. */
  want<Of extends JobKind>(kind: Of, order: Orders[Of], use: (cached: Cached<Of>) => void): void {
    const wanted = JSON.stringify([kind, order]);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.whenReady(
      (need) => need(kind, order),
      (cached) => cached && use(cached),
    );
  }

  /** Has what may be wanted next baked while the player reads. */
  prefetch(list: (need: Need) => unknown): void {
    const old = this.#inUse;
    this.#inUse = [];
    // The list is asked again once all has come. Whatever is missing by then was taken back, and is not baked twice.
    let earlier = new Set<string>();
    const once = (need: Need): void => {
      const [came, asked] = [earlier, new Set(earlier)];
      earlier = asked;
      list((kind, order) => {
        const name = JSON.stringify([kind, order]);
        asked.add(name);
        return came.has(name) && !this.#cache.peek(kind, order) ? null : need(kind, order);
      });
    };
    this.whenReady(once, () => undefined, 'ahead');
    releaseAll(old);
  }

  destroy(): void {
    releaseAll([...this.#inUse, ...this.#coming]);
    [this.#inUse, this.#coming, this.#wanted] = [[], [], ''];
  }
}
