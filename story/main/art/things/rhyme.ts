import { arch, at, fill, haze, slab, sparkle, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, GOLD, ROSE, SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { bead, piece, plank, wire } from '../../../art/things/parts/solids.ts';

/** A skipping rope around a slate, chalked with a door and a sleeper's moon. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, -12, { angle: -0.1 }, () => {
    plank(ctx, slab(-66, -58, 132, 108, 9), '#b07850');
    piece(ctx, slab(-56, -48, 112, 88, 4), '#2c3c5c', 1, () => {
      haze(ctx, 10, 6, 56, 26, SILVER, 0.2);
      stroke(ctx, `${arch(-30, 26, 32, 58)}M-30-30V26M-52 27h46M-24 2v4`, CREAM, 1.6);
      write(ctx, writing.rhyme, HANDS.chalk, { x: -10, y: -14, width: 63, height: 50 });
      stroke(ctx, 'M22-40a13 13 0 1 0 14 18a12 12 0 0 1-14-18', GOLD, 1.6);
      fill(ctx, sparkle(42, -34, 6), ROSE);
    });
  });
  const rope = 'M-44 66C-110 50-88-20-76-50S40-100 70-70S96 20 60 42C20 62 10 24 40 34Q56 42 46 60';
  wire(ctx, rope, '#f0d8a8', 4.5);
  ctx.save();
  ctx.setLineDash([0.5, 7]);
  stroke(ctx, rope, RED_INK, 3.4);
  ctx.restore();
  for (const [x, y, angle] of [
    [-46, 66, 0.2],
    [47, 58, 2.6],
  ] as const)
    at(ctx, x, y, { angle }, () => {
      piece(ctx, 'M0-4Q14-3 24-8Q42-10 42 0T24 8Q14 3 0 4z', '#e0504e', 4, () =>
        stroke(ctx, 'M26-9V9M31-9V9', GOLD, 1.6),
      );
      bead(ctx, 0, 0, 5);
    });
}
