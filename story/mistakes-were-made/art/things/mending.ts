import { at, oval, repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { bead, PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';
import { wicker } from '../props/belfry-clues.ts';
import { SPOON_SHELL } from '../props/stair-clues.ts';

/** The mending basket, with its scissors, and a spoon for darning on. */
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
    piece(ctx, 'M-4 0Q-4-50-15-76C-22-110 22-110 15-76Q4-50 4 0z', PEWTER, 3);
    at(ctx, 0, -84, { scale: 0.75 }, () => stroke(ctx, SPOON_SHELL, DARK_INK, 1.6));
    piece(ctx, 'M-20 30C-28-30 28-30 20 30z', '#b8b0c8', 5, () =>
      stroke(ctx, 'M-8-8h16M-8-3h16M-4-12v13M3-12v13', '#58c058', 1.6),
    );
  });
  piece(ctx, oval(0, 16, 25), '#58c058', 7, () =>
    repeat(7, (turn) => stroke(ctx, `M${turn * 8 - 34} -10q22 20 16 50`, fade('#185028', 0.6), 1.2)),
  );
  wicker(ctx, 'M-86 30H86Q84 88 54 88H-54Q-84 88-86 30z');
  wire(ctx, 'M-86 31H86', '#d8a068', 8);
  piece(ctx, 'M-16 28h22v26q18 4 14 16q-6 8-26 2q-10-4-10-16z', '#d85868', 4);
}
