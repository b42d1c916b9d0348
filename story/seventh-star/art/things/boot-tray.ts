import { at, fill, repeat, slab, stroke } from '#art/brush.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { duckweed, PEWTER, piece } from '../../../art/things/parts/solids.ts';

/** Where her boots stand: pond weed and tar, and no earth. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -0.08 }, () => {
    piece(ctx, slab(-76, -84, 152, 168, 16), PEWTER, 4);
    piece(ctx, slab(-66, -74, 132, 148, 10), '#8890b8', -4);
    for (const x of [-30, 30]) {
      repeat(4, (night) =>
        at(ctx, x + night * 2 - 3, night * 2, { angle: x / 400 + night * 0.04 }, () =>
          stroke(ctx, 'M-14 22C-34-70 34-76 15 22V44a15 14 0 0 1-29 0z', fade('#3c9848', 0.75), 2.4),
        ),
      );
      duckweed(ctx, x, x - 8, 12);
    }
    fill(ctx, 'M-44 26q16-10 28 2q-2 8-12 6q-2 14-8 10t-8-18zM18-38q14-8 26 0q-8 10-26 0z', INK);
  });
}
