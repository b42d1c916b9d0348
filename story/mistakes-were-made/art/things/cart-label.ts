import type { Ctx, Magic, Writing } from '#art/types.ts';
import { orderLabel } from '../props/order-label.ts';

/** The carter's label, dated after the term began. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  orderLabel(ctx, '#d0d0d8', writing);
}
