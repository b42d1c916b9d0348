import type { Ctx, Magic, Writing } from '#art/types.ts';
import { orderLabel } from '../props/order-label.ts';

/** The carpenter's label, dated the day before Luna's letter. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  orderLabel(ctx, '#e4bc80', writing);
}
