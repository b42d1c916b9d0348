import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, deckle, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';

/** A paintbox with its blue worn through, and a half-painted harbor. */
export default function paint(ctx: Ctx): void {
  at(ctx, 6, -42, { angle: 0.1 }, () =>
    sheet(ctx, deckle(128, 82), CREAM, () => {
      fill(ctx, 'M-58-35H10l-8 40H-58z', '#9cd4f8');
      fill(ctx, 'M-58 5H2l-12 30H-58z', '#3c84d0');
      fill(ctx, oval(-38, -18, 9), GOLD);
      stroke(ctx, 'M2 5H58M20 14h26l-6 8H26zM33 14V-20L48 8H33', fade(DARK_INK, 0.5), 0.7);
    }),
  );
  piece(ctx, slab(-88, 14, 176, 62, 8), '#40305c', 4);
  for (const [pan, color] of [RED_INK, AMBER, GOLD, '#58b848', '#3c84d0'].entries())
    piece(ctx, slab(pan * 33 - 80, 24, 28, 30, 4), color, 3);
  fill(ctx, oval(66, 39, 11, 12), PEWTER);
  wire(ctx, 'M-70 66H46', '#c89060', 5);
  piece(ctx, 'M46 62q14-2 26 4q-12 6-26 4z', '#3c84d0', 2);
}
