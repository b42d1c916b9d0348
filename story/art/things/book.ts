import { fill, slab, sparkle, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from './parts/solids.ts';

export default function paint(ctx: Ctx): void {
  piece(ctx, slab(-54, -84, 116, 146, 5), CREAM, 2);
  piece(ctx, slab(-62, -90, 116, 156, 7), '#2f7c78', 5, () => {
    stroke(ctx, 'M-44-90V66', fade(INK, 0.4), 4);
    stroke(ctx, slab(-30, -70, 70, 116, 4), GOLD, 3);
    fill(ctx, sparkle(5, -14, 24), GOLD);
  });
}
