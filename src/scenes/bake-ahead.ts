import type { Size } from '../art/frame.ts';
import { type Loan, TEXTURE_BUDGET, type TextureShelf } from './texture-shelf.ts';

/** Has the settings that may come next baked while the player reads, as many as half the budget holds. */
export class BakeAhead {
  readonly #shelf: TextureShelf;
  #loans: Loan<'setting'>[] = [];

  constructor(shelf: TextureShelf) {
    this.#shelf = shelf;
  }

  plan(settings: readonly string[], size: Size, power: string | undefined): void {
    const bytesEach = size.width * size.height * 4 * 2;
    const affordable = settings.slice(0, Math.max(1, Math.floor(TEXTURE_BUDGET / 2 / bytesEach)));
    const loans = affordable.map((id) => this.#shelf.borrow('setting', { id, size, power }, false));
    this.destroy();
    this.#loans = loans;
  }

  destroy(): void {
    for (const loan of this.#loans) loan.release();
  }
}
