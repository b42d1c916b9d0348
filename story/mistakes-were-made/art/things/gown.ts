import { fill, repeat, stroke } from '#art/brush.ts';
import { fade, GOLD, NAVY } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';

/** Cassian's dressing gown, which has been out of doors. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M0-76v-8c14-4 6-18-4-10', BRASS, 3);
  piece(
    ctx,
    'M-14-76Q-50-70-58-50L-80 14l22 8 14-40-12 106Q0 98 56 88L44-18l14 40 22-8L58-50Q50-70 14-76z',
    '#4060c0',
    8,
    () => {
      repeat(14, (seam) =>
        stroke(ctx, `M${seam * 24 - 250} -90l180 190M${seam * 24 - 70} -90l-180 190`, fade(NAVY, 0.35), 1),
      );
      fill(ctx, 'M-60 100V70q12-12 22 0t24-4 26 4 24-4 24 4v30z', '#584030');
    },
  );
  wire(ctx, 'M-14-74L4-8M14-74L-2-20', '#c0d0ff', 9);
  wire(ctx, 'M-44-2Q0 8 44-2M-4 2q-14 20-10 40', GOLD, 4);
  piece(ctx, 'M10 20H42q8 28-16 30T10 20z', '#5878d8', 5);
  wire(ctx, 'M-44 80l24-20M-44 80l28-12', '#70c090', 2);
}
