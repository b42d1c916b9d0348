import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { splitKettle } from '../props/kettle-clues.ts';

/** The kettle that is said to have been knocked over. */
export default function paint(ctx: Ctx): void {
  at(ctx, 6, 0, { scale: 0.96 }, () => splitKettle(ctx));
}
