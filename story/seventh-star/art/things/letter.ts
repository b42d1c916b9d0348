import { at, fill, oval, slab, sparkle, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, NAVY, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { deckle, handwriting, sheet } from '../../../art/things/parts/papers.ts';
import { bead, glint, piece } from '../../../art/things/parts/solids.ts';

/** A stamped letter that was never sent, tied up with a star chart. */
export default function paint(ctx: Ctx): void {
  at(ctx, -10, -34, { angle: -0.2 }, () =>
    sheet(ctx, deckle(116, 88), '#2c3490', () => {
      for (const radius of [22, 40, 56]) stroke(ctx, oval(0, 12, radius), fade(SILVER, 0.4), 0.6);
      stroke(ctx, 'M-42-14L-22-30 0-20 20-32 42-18 28 0 0-20', GOLD, 0.9);
      for (const [x, y] of [
        [-42, -14],
        [-22, -30],
        [0, -20],
        [20, -32],
        [42, -18],
        [28, 0],
      ] as const)
        glint(ctx, x, y, 5);
    }),
  );
  at(ctx, 0, 26, { angle: 0.1 }, () => {
    sheet(ctx, deckle(160, 96, 0.3), '#f8dcd4', () => {
      handwriting(ctx, -16, 6, 80, 3, '#3848b8', 13);
      at(ctx, 56, -26, { angle: 0.06 }, () => {
        piece(ctx, deckle(30, 32, 1.1), CREAM);
        piece(ctx, slab(-11, -12, 22, 24, 1), '#2c8c80');
        fill(ctx, sparkle(0, 0, 9), GOLD);
      });
      piece(ctx, 'M-50-52h13V52h-13z', '#5a68d8', 2);
    });
    piece(ctx, 'M-44-6L-70 34-60 31-56 40-43 2-28 38-25 28-15 30z', '#5a68d8', 2);
    piece(ctx, 'M-44-6C-84-46-92 12-44-3C4 12-4-46-44-6z', '#7c8cf0', 5);
    stroke(ctx, 'M-66-12L-44-5-22-12', fade(NAVY, 0.5), 1.6);
    bead(ctx, -44, -5, 6.5, '#7c8cf0');
  });
}
