import { at, repeat, slab, stroke } from '#art/brush.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, handwriting, sheet } from '../../../art/things/parts/papers.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';

/** Dunstan's sack, with a card in its patch. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-16-52L-38-86q20 8 28-4q12 10 22 0q10 10 26 6L16-52z', '#b89060', 3);
  piece(ctx, 'M-16-54C-50-30-84 20-74 64Q-70 90 0 90T74 64C84 20 50-30 16-54z', '#b08858', 12, () => {
    repeat(18, (row) => stroke(ctx, `M-90 ${row * 8 - 50}q90 14 180 0`, fade('#583820', 0.2), 1));
    stroke(ctx, 'M-10-48Q-30-20-36 4M8-48Q16-30 30-14', fade('#482818', 0.4), 2.5);
  });
  at(ctx, 24, 10, { angle: 0.2 }, () =>
    sheet(ctx, slab(-17, -20, 34, 44), CREAM, () => handwriting(ctx, -13, -9, 27, 2, DARK_INK, 9)),
  );
  piece(ctx, 'M-4 20l54 4-3 40-54-4z', '#886848', 2, () =>
    stroke(ctx, 'M2 22v6M14 23v6M26 24v6M38 25v6M-6 36h6M-7 50h6M44 40h6M43 54h6', CREAM, 1.5),
  );
  wire(ctx, 'M-20-54q20 8 40 0M-20-48q20 8 40 0M4-46q-20 10-22 30M4-46q14 12 10 26', '#e0c890', 3.4);
  piece(ctx, 'M-52 50q-12-18-2-34l3 5-1-11q8-16 24-20q4 18-2 30l-6 2 4 3q-6 18-20 25z', '#c8c4d8', 3, () =>
    stroke(ctx, 'M-52 50Q-42 20-30-6', '#686080', 1.2),
  );
  wire(ctx, 'M-56 60l5-12', CREAM, 2);
}
