import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { glint, piece, wisp } from '../../../art/things/parts/solids.ts';
import { blueMug, hexagon } from '../props/kitchen-things.ts';

/** A moving power calls back the mug that made the ring, with the rest of that supper. */
export default function paint(ctx: Ctx): void {
  sheet(ctx, 'M-70 20H70L92 86H-92z', PAPER, () => stroke(ctx, hexagon(0, 56, 36, 0.56), '#7c4420', 4));
  at(ctx, 0, -20, {}, () => blueMug(ctx, '#683418'));
  wisp(ctx, -4, -48, 40);
  piece(ctx, 'M-92 2V-22Q-98-44-72-44T-52-22V2z', '#b87838', 3, () => fill(ctx, slab(-86, -34, 28, 31, 8), '#f8e4b8'));
  piece(ctx, 'M48-52V-68L88-86V-52z', '#ffd040', 3, () => {
    for (const [x, y] of [
      [62, -62],
      [78, -70],
    ] as const)
      fill(ctx, oval(x, y, 4), '#c89018');
  });
  for (const x of [-44, 44]) glint(ctx, x, 34, 6);
}
