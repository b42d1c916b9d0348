import { at, fill, haze, oval, repeat, stroke, TURN } from '#art/brush.ts';
import { CREAM, INK, NAVY } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece, plank } from '../../../art/things/parts/solids.ts';

/** The lodge clock at one minute to seven, with a moth jammed in its winding hole. */
export default function paint(ctx: Ctx): void {
  plank(ctx, 'M-34 40H34V78Q0 104-34 78z');
  piece(ctx, oval(0, 72, 11), BRASS, 3);
  plank(ctx, oval(0, -20, 74));
  piece(ctx, oval(0, -20, 62), BRASS, 3);
  piece(ctx, oval(0, -20, 57), CREAM, 2, () => haze(ctx, 25, -6, 30, 24, '#686078', 0.55));
  repeat(12, (hour) =>
    at(ctx, 0, -20, { angle: (hour * TURN) / 12 }, () => stroke(ctx, 'M0-45v-8', DARK_INK, hour % 3 ? 1.4 : 3.4)),
  );
  stroke(ctx, 'M-4.6-64L0-20L-15 6', NAVY, 3.6);
  bead(ctx, 0, -20, 4.5);
  piece(ctx, oval(26, -2, 6), BRASS, -2);
  fill(ctx, oval(26, -2, 3.6), INK);
  at(ctx, 28, -8, { angle: 0.4 }, () => {
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => {
        piece(ctx, 'M0-3Q10-17 18-12Q19-2 9 1Q15 7 8 10Q2 9 0 2z', '#a09cb0', 2);
        fill(ctx, oval(11, -7, 2), '#58506c');
        stroke(ctx, 'M0-7q1-6 5-8', '#58506c', 0.8);
      });
    fill(ctx, oval(0, 0, 2.2, 8), '#58506c');
  });
}
