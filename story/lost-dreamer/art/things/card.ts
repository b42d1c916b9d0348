import { at, repeat, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, INK } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, print, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece, plank, wire } from '../../../art/things/parts/solids.ts';

/** A catalog card risen from its drawer: four counts, pressed hard. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, 'M-62 8H62L78 40H-78z', '#40243c');
  for (const y of [26, 20]) at(ctx, 0, y, {}, () => sheet(ctx, deckle(122, 40), '#d8c0a8'));
  at(ctx, 0, -28, { angle: -0.1 }, () =>
    sheet(ctx, 'M-70-44h10l5-10h32l5 10H70V52H-70z', CREAM, () => {
      stroke(ctx, 'M-70-30H70M-38-44V52', RED_INK, 1);
      repeat(5, (count) => {
        const y = count * 13 - 17;
        stroke(ctx, `M-70 ${y + 3}H70`, fade('#5a8cd8', 0.6), 0.6);
      });
      write(ctx, writing.counts, HANDS.wren, { x: -34, y: -28, width: 100, height: 66 });
    }),
  );
  plank(ctx, slab(-80, 36, 160, 50, 6));
  stroke(ctx, slab(-73, 42, 146, 38, 3), fade(INK, 0.35), 1.2);
  piece(ctx, slab(-24, 44, 48, 17), BRASS, 2);
  sheet(ctx, slab(-19, 47, 38, 11, 1), CREAM, () => print(ctx, -14, 52.5, 28, 1));
  wire(ctx, 'M-15 67q15 20 30 0', BRASS, 4.5);
  for (const x of [-15, 15]) bead(ctx, x, 67, 4);
}
