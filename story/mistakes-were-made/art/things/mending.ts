import { at, oval, repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';
import { wicker } from '../props/belfry-clues.ts';

/** The mending basket, with its scissors, and a wooden mushroom for darning on. */
export default function paint(ctx: Ctx): void {
  at(ctx, -44, 14, { angle: -0.2 }, () => {
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => {
        piece(ctx, 'M8-6L-3-44Q-10-74-16-100Q8-66 5-40L12-8z', PEWTER, 2);
        wire(ctx, oval(13, 4, 9, 12), PEWTER, 4);
      });
    bead(ctx, 0, -42, 3.4);
    wire(ctx, 'M-20-62q14-8 20 4t22-6', '#58c058', 2.2);
  });
  at(ctx, 46, 16, { angle: 0.22 }, () => {
    wire(ctx, 'M0 20V-44', '#d8a878', 13);
    piece(ctx, 'M-30-42C-30-84 30-84 30-42z', '#b87848', 6);
  });
  piece(ctx, oval(0, 16, 25), '#58c058', 7, () =>
    repeat(7, (turn) => stroke(ctx, `M${turn * 8 - 34} -10q22 20 16 50`, fade('#185028', 0.6), 1.2)),
  );
  wicker(ctx, 'M-86 30H86Q84 88 54 88H-54Q-84 88-86 30z');
  wire(ctx, 'M-86 31H86', '#d8a068', 8);
  piece(ctx, 'M-16 28h22v26q18 4 14 16q-6 8-26 2q-10-4-10-16z', '#d85868', 4);
}
