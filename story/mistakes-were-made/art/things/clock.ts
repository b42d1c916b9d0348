import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { wallClock } from '../props/casting-clues.ts';

/** The classroom clock, five minutes after the splat. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, -30, { scale: 1.42 }, () => wallClock(ctx, 35));
}
