import { slab, stroke } from '#art/brush.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece } from '../../../art/things/parts/solids.ts';
import { numeral } from '../props/numerals.ts';
import { dusk, lightLine } from '../props/power-light.ts';
import { WAX } from '../props/stair-clues.ts';

/** The candle, with its wax coming back to it. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  piece(ctx, slab(-16, -84, 32, 76, 4), WAX, 5, () => {
    stroke(ctx, 'M-16-16H16', '#986028', 2);
    numeral(ctx, 12, 12, -22, 15, DARK_INK);
  });
  piece(ctx, 'M-40-10H40Q30 2 0 2T-40-10z', BRASS, 3);
  for (const x of [-62, -22, 62]) {
    lightLine(ctx, magic, `M${x} 56Q${x} 20 ${x / 3} 8`, 1);
    bead(ctx, x, 44, 6, WAX);
    piece(ctx, slab(x - 14, 44, 28, 20), '#8888a8');
  }
  stroke(ctx, 'M6 62H38', '#ffffff', 6);
  lightLine(ctx, magic, 'M22 60Q22 20 8 8', 1);
  bead(ctx, 22, 56, 6, WAX);
}
