import { fill, oval } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, PEWTER, piece, wire, wisp } from '../../../art/things/parts/solids.ts';

/** A scraped saucepan, with a slice of carrot and two peas left in it. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M46 6L90-16', '#40305c', 11);
  piece(ctx, 'M-88 0V50c0 42 140 42 140 0V0z', '#c87040', 10);
  piece(ctx, oval(-18, 0, 70, 34), '#e8a070', 2);
  piece(ctx, oval(-18, 1, 63, 28), '#8890b8', -5, () => fill(ctx, oval(-22, 18, 50, 16), '#a87838'));
  piece(ctx, oval(-44, 14, 10, 6), '#ff8428', 2);
  fill(ctx, oval(-44, 13.5, 4, 2.2), GOLD);
  for (const x of [-24, -14]) bead(ctx, x, 20, 4, '#58b848');
  wire(ctx, 'M14 8L40-78q6-10 12 0', PEWTER, 5);
  piece(ctx, oval(10, 12, 15, 10), PEWTER, -4);
  for (const x of [-52, -22]) wisp(ctx, x, -22, 54);
}
