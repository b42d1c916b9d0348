import { at } from '../brush.ts';
import { markList } from '../props/marking-clues.ts';
import type { Ctx } from '../types.ts';

/** The marks as they stand now, with no name beside the fourth. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 0.96, angle: 0.04 }, () => markList(ctx, true));
}
