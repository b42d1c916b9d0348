import { fill, oval, stroke } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece, wire } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx): void {
  wire(ctx, 'M0-34C-20-90-90-50-70 60', BRASS, 5);
  bead(ctx, 0, -34, 10);
  piece(ctx, oval(0, 18, 48), BRASS, 4);
  fill(ctx, oval(0, 18, 38), CREAM);
  stroke(ctx, 'M0-12V18L-18 30', DARK_INK, 5);
}
