import type { Ctx, Magic, Writing } from '#art/types.ts';
import { orderLabel } from '../props/order-label.ts';

/** The draper's label. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  orderLabel(ctx, '#b8d4f0', writing);
}
