import { at, slab } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { piece, wisp } from '../../../art/things/parts/solids.ts';
import { chalkCross, checkers, stove } from '../props/kitchen-things.ts';

/** The stove, and the X that the spout points at. */
export default function paint(ctx: Ctx): void {
  piece(ctx, slab(-92, -90, 184, 180, 16), '#b88880', 2, () => {
    checkers(ctx, 44, 22);
    at(ctx, 32, -4, {}, () => stove(ctx));
    chalkCross(ctx, -52, 68, 18);
    wisp(ctx, -26, -44, 36);
  });
}
