import { fill, glow, oval } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { PAPER, RED_INK, tag } from '../../../art/things/parts/papers.ts';
import { glint, piece, wire } from '../../../art/things/parts/solids.ts';

/** The first thing that the school ever lost. Its tag is whole. */
export default function paint(ctx: Ctx): void {
  glow(ctx, -14, -20, 78, GOLD, 0.5);
  piece(ctx, oval(-14, -20, 64), GOLD, 7);
  piece(ctx, oval(-14, -20, 48), '#f0b444', -4);
  for (const x of [-29, 1]) for (const y of [-35, -5]) fill(ctx, oval(x, y, 7), '#7a3c30');
  wire(ctx, 'M-29-35L1-5M1-35L-29-5q-20 10-14 30', RED_INK, 2.6);
  glint(ctx, -52, -58, 11);
  wire(ctx, 'M1-5Q-24 40 14 62', PAPER, 1.4);
  tag(ctx, 14, 62, -0.06, 1.15);
}
