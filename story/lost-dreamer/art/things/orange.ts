import { fill, linear, slab, stroke, within } from '#art/brush.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { crease } from '../../../art/things/parts/papers.ts';
import { CHINA, leaf, piece, wire } from '../../../art/things/parts/solids.ts';

/** A shriveled orange, outside a window that is painted shut. */
export default function paint(ctx: Ctx): void {
  const pane = slab(-72, -80, 144, 140, 3);
  piece(ctx, slab(-84, -92, 168, 166, 5), '#d8d4f0', 4);
  fill(ctx, pane, linear(ctx, 0, -80, 0, 60, '#1c2068', '#5a74c8'));
  within(ctx, pane, () => {
    piece(ctx, slab(-76, 42, 152, 24), '#8a80b0', 3);
    piece(ctx, 'M-50 14q-4-22 14-30q12-12 30-2q20 6 16 28q2 24-22 32q-34 6-38-28z', '#d87828', 8, () =>
      crease(ctx, 'M-40 6q5-5 9 0M-20 0q6-3 9 3M-30 22q6 4 11-1M-8 20q5 3 8-3M-22 34q5-3 9 0'),
    );
    leaf(ctx, -20, -16, 20, -0.7, '#8a7040');
    stroke(ctx, 'M-84 20L30-84M-60 62L84-66', fade(CREAM, 0.16), 14);
  });
  wire(ctx, 'M28-80V60M-72-36H72', '#d8d4f0', 7);
  piece(ctx, 'M18 2q10-8 20 0l22 2q6 6-2 10l-20 2q0 16-5 14t-5-12q-14 0-10-16z', CHINA, 4);
  piece(ctx, slab(-92, 68, 184, 18, 6), '#c0b8e4', 4);
}
