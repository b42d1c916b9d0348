import { fill, haze, oval, repeat, sparkle, stroke } from '#art/brush.ts';
import { fade, GOLD, SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, leaf, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** A corner of the crest: the star ruled away, and the snail that was spared. */
export default function paint(ctx: Ctx): void {
  const random = seeded('level');
  piece(ctx, oval(0, 0, 90), '#8a70b8', 5);
  piece(ctx, oval(0, 0, 80), '#2a2074', 1, () => {
    haze(ctx, 10, -14, 80, 80, '#5a44c0', 0.8);
    wire(ctx, 'M-84 50Q-30 70 10 52T70 44M-56 58Q-70 20-58-14', '#b3a3e8', 6);
    for (const [x, y, angle] of [
      [-63, 20, -0.7],
      [-2, 57, 0.7],
      [30, 45, 0.6],
      [46, 42, -0.7],
    ] as const)
      leaf(ctx, x, y, 22, angle, '#8f7fd0');
    piece(ctx, sparkle(-58, -30, 22), GOLD, 3);
    fill(ctx, sparkle(14, -18, 58), '#0d0924');
    stroke(ctx, sparkle(14, -18, 58), BRASS, 1.4);
    repeat(42, (line, share) => {
      const reach = 10 + 40 * (1 - Math.abs(share * 2 - 1)) ** 1.3 + random.between(0, 7);
      stroke(ctx, `M${14 - reach} ${line * 2.3 - 65}h${reach * 2}`, fade(SILVER, random.between(0.55, 1)), 0.65);
    });
  });
  stroke(ctx, oval(0, 0, 81), GOLD, 1.6);
  piece(ctx, 'M-52 55Q-30 48-16 47L-11 37Q-4 34-5 42Q-6 56-22 57z', '#e6dcff', 2);
  wire(ctx, 'M-9 37l-1-8M-7 37l5-6', '#e6dcff', 1.3);
  piece(ctx, oval(-30, 41, 13), '#f0c8a0', 4);
  stroke(ctx, 'M-30 41a2 2 0 0 1 4 0a5 5 0 0 1-10 0a8 8 0 0 1 15-3', WOOD, 1.2);
  // The marks spread over the twig, and stop short of the snail on every side.
  repeat(15, (row) => {
    const y = 12 + row * 4;
    const gap = Math.sqrt(Math.max(0, 25 ** 2 - (y - 42) ** 2));
    const left = -Math.sqrt(84 ** 2 - y ** 2);
    stroke(
      ctx,
      `M${Math.min(left, -30 - gap)} ${y}H${-30 - gap}M${-30 + gap} ${y}H${14 + (row % 3) * 5}`,
      '#b4bce4b0',
      0.9,
    );
  });
}
