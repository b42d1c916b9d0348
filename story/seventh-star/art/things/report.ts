import { at, repeat, slab, stroke, TURN } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, deckle, PAPER, print, RED_INK, sheet, signature } from '../../../art/things/parts/papers.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';

/** Ilyra's own copy, its signature furrowed by a dry pen. */
export default function paint(ctx: Ctx): void {
  at(ctx, -6, -2, { angle: 0.06 }, () => {
    piece(ctx, slab(-68, -84, 136, 168, 8), '#1f6c58', 3, () => stroke(ctx, slab(-64, -80, 128, 160, 5), GOLD, 0.7));
    sheet(ctx, deckle(114, 146), PAPER, () => {
      print(ctx, -30, -56, 62, 1, DARK_INK, 15);
      print(ctx, -44, -42, 88, 6);
      stroke(ctx, 'M-6-17H34', RED_INK, 1.2);
      repeat(6, (pass) =>
        at(ctx, Math.cos(pass) * 2.6, Math.sin(pass) * 2.6, { alpha: 0.16 }, () => signature(ctx, 10, 32, 1.25)),
      );
      signature(ctx, 10, 32, 1.25);
    });
    for (const angle of [0, TURN / 2]) at(ctx, 0, 0, { angle }, () => piece(ctx, 'M-66-82H-38L-66-54z', BRASS, 2));
  });
  at(ctx, 42, 32, { angle: 0.4 }, () => {
    piece(ctx, 'M-5-26Q-9-56 0-112Q9-56 5-26z', '#5a2c58', 4);
    piece(ctx, 'M0 2Q-2-8-7-14L-4-26H4L7-14Q2-8 0 2z', GOLD, 2);
    stroke(ctx, 'M0 0V-15', DARK_INK, 0.7);
    wire(ctx, 'M-5-28H5', BRASS, 4);
  });
}
