import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { CREAM, fade, INK, LAVENDER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';

/** The edge of the Door, where somebody braced one hand. */
export default function paint(ctx: Ctx): void {
  piece(ctx, slab(-76, -90, 152, 180, 6), '#2c2458', 4, () => {
    stroke(ctx, 'M-40-90V90M0-90V90', fade(INK, 0.5), 1.4);
    stroke(ctx, 'M50-90V90', '#8cd0f8', 3);
    at(ctx, -20, -22, { angle: -0.2, alpha: 0.55 }, () => {
      fill(ctx, oval(0, 8, 20, 22), LAVENDER);
      stroke(ctx, 'M-15-14L-23-40M-5-18L-8-50M6-18L9-51M15-12L23-38M20 12L38-2', LAVENDER, 9);
    });
  });
  piece(ctx, slab(4, 28, 34, 52, 14), BRASS, 3);
  fill(ctx, 'M18 53a7 7 0 1 1 6 0l3 16H15z', INK);
  wire(ctx, 'M50-20q20 0 16 16t18 22', CREAM, 1.6);
}
