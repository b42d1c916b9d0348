import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { markList } from '../props/marking-clues.ts';

/** The marks as they stand now, with no name beside the fourth. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 0.96, angle: 0.04 }, () => markList(ctx, true));
}
