import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { chalkArrow, wallPatch, waxRun } from '../props/stair-clues.ts';

/** A piece of the stair wall: wax has set over the chalk. */
export default function paint(ctx: Ctx): void {
  wallPatch(ctx);
  at(ctx, 0, 6, { scale: 0.96 }, () => chalkArrow(ctx));
  waxRun(ctx, 24, -90, 74, 18);
}
