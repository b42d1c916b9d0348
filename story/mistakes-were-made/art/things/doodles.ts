import { at, repeat, slab, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { deskTop } from '../props/casting-clues.ts';
import { eggCup, smile } from '../props/eggs.ts';
import { inkBottle } from '../props/marking-clues.ts';

/** Noll's desk, where everything has a face. */
export default function paint(ctx: Ctx): void {
  deskTop(ctx);
  at(ctx, -34, 48, { scale: 2.6 }, () => {
    eggCup(ctx, 0, 0);
    smile(ctx, 0, -17, 7);
  });
  inkBottle(ctx, 50, 42, 1.7, '#a8b0f0');
  smile(ctx, 50, 22, 13);
  at(ctx, 14, 58, { angle: -0.04 }, () => {
    piece(ctx, slab(-44, -7, 110, 14, 2), '#f8d868', 1);
    repeat(7, (tick) => stroke(ctx, `M${tick * 11 - 38} -7v4`, DARK_INK, 1));
    smile(ctx, 50, 0, 7);
  });
  for (const x of [-58, 0, 58]) smile(ctx, x, 80, 9);
}
