import type { Ctx, Magic, Writing } from '#art/types.ts';
import { rindBasket } from '../props/belfry-clues.ts';

/** Mrs. Ketch's basket, and her checked ribbon. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  rindBasket(ctx, writing);
}
