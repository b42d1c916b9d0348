import { at } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { candleWall, wallPatch } from '../props/stair-clues.ts';

/** The wall under the stair candle. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  wallPatch(ctx);
  at(ctx, 0, 2, { scale: 0.96 }, () => candleWall(ctx, writing));
}
