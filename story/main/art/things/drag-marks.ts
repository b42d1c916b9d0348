import { fill, haze, oval, repeat, slab, sparkle, stroke } from '#art/brush.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { piece } from '../../../art/things/parts/solids.ts';

/** Two heels were dragged toward the Door, and stopped short of it. Each began as a square print with a star. */
export default function paint(ctx: Ctx): void {
  const random = seeded('dust');
  piece(ctx, 'M-70-40H70L94 88H-94z', '#9890bc', 3, () => {
    haze(ctx, 0, -40, 70, 26, COLD, 0.8);
    repeat(160, () =>
      fill(ctx, oval(random.between(-94, 94), random.between(-40, 88), random.between(0.3, 1.1)), '#d8d4f0'),
    );
    for (const [x, y, endX, endY] of [
      [-44, 64, -26, -16],
      [40, 50, 24, -10],
    ] as const) {
      repeat(6, (_, share) => {
        const [off, short] = [share * 22 - 11, random.between(0, 16)];
        stroke(
          ctx,
          `M${x + off} ${y - 24}Q${x * 0.9 + off} 10 ${endX + off * 0.6} ${endY + short}`,
          '#484070',
          random.between(1, 2.6),
        );
      });
      fill(ctx, slab(x - 17, y - 15, 36, 34, 3), '#d8d4f0');
      fill(ctx, slab(x - 17, y - 16, 34, 32, 3), '#383060');
      fill(ctx, sparkle(x, y, 11), '#d8d4f0');
    }
  });
  piece(ctx, 'M-30-38V-68Q-28-86 0-94Q28-86 30-68V-38z', '#141028', 2);
  stroke(ctx, 'M0-92V-39', COLD, 2.4);
}
