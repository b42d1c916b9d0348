import type { Kind, Orders } from '../art/studio/jobs.ts';
import type { Cached, Loan, TextureCache } from './texture-cache.ts';

/** Asks for something, and gives it if it is baked already. */
export type Need = <Of extends Kind>(kind: Of, order: Orders[Of]) => Cached<Of> | null;

/** Keeps something waiting until all that it needs is baked, and holds that until the next is called. */
export class Wings {
  readonly #cache: Pick<TextureCache, 'borrow'>;
  #loans: Loan<Kind>[] = [];

  constructor(cache: Pick<TextureCache, 'borrow'>) {
    this.#cache = cache;
  }

  /** `list` is asked again as things come, since one may tell of others. What cannot be painted is not waited for. */
  call(list: (need: Need) => void, goOn?: () => void, urgent = true): void {
    const loans: Loan<Kind>[] = [];
    list((kind, order) => {
      const loan = this.#cache.borrow(kind, order, urgent);
      loans.push(loan);
      return loan.now;
    });
    this.destroy();
    this.#loans = loans;
    const missing = loans.filter(({ now }) => !now);
    if (missing.length === 0) goOn?.();
    else
      void Promise.all(missing.map(({ ready }) => ready)).then((baked) => {
        if (this.#loans !== loans) return;
        if (baked.every(Boolean)) this.call(list, goOn, urgent);
        else goOn?.();
      });
  }

  destroy(): void {
    for (const loan of this.#loans) loan.release();
    this.#loans = [];
  }
}
