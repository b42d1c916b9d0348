import { at, fill, haze, slab, sparkle, stroke } from '#art/brush.ts';
import { CREAM, GOLD, PLUM, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { deckle } from '../../../art/things/parts/papers.ts';
import { bead, glint, PEWTER, piece } from '../../../art/things/parts/solids.ts';

/** What Cassian really takes out at night. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, -42, { angle: -0.24 }, () => {
    piece(ctx, 'M0-9H52Q80-8 96 8H0z', PEWTER, 2, () => stroke(ctx, 'M4 4H84', CREAM, 2));
    piece(ctx, slab(-90, -13, 96, 26, 13), '#f0e8f8', 5, () => haze(ctx, -50, -2, 34, 10, '#a8e8e8', 0.8));
    for (const x of [-78, -6]) bead(ctx, x, 0, 3.4);
  });
  glint(ctx, 84, -56, 7, SILVER);
  at(ctx, 0, 44, { angle: 0.1 }, () => {
    for (const [x, angle] of [
      [-66, 0],
      [-24, 0],
      [18, 0],
      [70, 0.25],
    ] as const)
      at(ctx, x, 0, { angle }, () =>
        piece(ctx, deckle(41, 52, 1.3), CREAM, 1, () => {
          fill(ctx, slab(-15, -20, 30, 40, 1), PLUM);
          fill(ctx, sparkle(0, 0, 12), GOLD);
        }),
      );
  });
}
