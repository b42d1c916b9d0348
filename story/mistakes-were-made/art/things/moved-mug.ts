import { at, slab, stroke } from '#art/brush.ts';
import { AMBER, CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { flame } from '../../../art/props/candle.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { bead, glint, piece, wisp } from '../../../art/things/parts/solids.ts';
import { blueMug, hexagon } from '../props/kitchen-things.ts';

/** A moving power calls back the mug that made the ring. */
export default function paint(ctx: Ctx): void {
  sheet(ctx, 'M-70 20H70L92 86H-92z', PAPER, () => stroke(ctx, hexagon(0, 56, 36, 0.56), '#7c4420', 4));
  at(ctx, 0, -20, {}, () => blueMug(ctx, '#683418'));
  wisp(ctx, -4, -48, 40);
  at(ctx, -70, -6, {}, () => {
    piece(ctx, slab(-9, -22, 18, 26), CREAM, 3);
    at(ctx, 0, -23, {}, () => flame(ctx, AMBER));
  });
  piece(ctx, 'M48-50Q52-86 84-78Q72-70 78-44z', '#e86878', 3, () => stroke(ctx, 'M46-62l34 6M52-74l26 6', CREAM, 4));
  bead(ctx, 85, -77, 5, CREAM);
  for (const x of [-44, 44]) glint(ctx, x, 34, 6);
}
