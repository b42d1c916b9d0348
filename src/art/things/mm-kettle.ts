import { at } from '../brush.ts';
import { splitKettle } from '../props/kettle-clues.ts';
import type { Ctx } from '../types.ts';

/** The kettle that is said to have been knocked over. */
export default function paint(ctx: Ctx): void {
  at(ctx, 6, 0, { scale: 0.96 }, () => splitKettle(ctx));
}
