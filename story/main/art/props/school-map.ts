import { at, fill, oval, repeat, slab, sparkle, stroke, TURN } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';

/** The plan of Starwood, 500 × 380 around the origin. The west corridor runs off to a room inked in `warning`. */
export function schoolPlan(ctx: Ctx, random: Random, ink: string, warning: string): void {
  const tint = fade(ink, 0.16);
  repeat(7, (index) =>
    at(ctx, 30, 0, { angle: (index * TURN) / 7 }, () => {
      stroke(ctx, 'M-6-52v-70M6-52v-70M26-140L94-108M23-131L88-100', ink, 1.6);
      repeat(3, (room) => {
        const walls = slab(random.between(8, 12), -78 - room * 20, random.between(16, 30 + room * 8), 17, 1);
        fill(ctx, walls, tint);
        stroke(ctx, walls, ink, 1.2);
      });
      fill(ctx, oval(0, -146, 25), tint);
      stroke(ctx, oval(0, -146, 25), ink, 3);
      stroke(ctx, oval(0, -146, 18), ink, 0.8);
      if (index < 6) fill(ctx, sparkle(0, -146, 14), ink);
      else stroke(ctx, 'M-11-156l22 19-20-6 19-12-21 19', warning, 2.5);
    }),
  );
  for (const radius of [52, 44, 16]) stroke(ctx, oval(30, 0, radius), ink, radius / 20);
  fill(ctx, sparkle(30, 0, 38) + sparkle(214, 146, 34), ink);
  stroke(ctx, oval(214, 146, 20), ink, 1.2);
  repeat(26, () => {
    const [x, y] = [random.between(-236, -130), random.between(76, 176) * random.pick([-1, 1])];
    stroke(ctx, `M${x} ${y}v-15l-5 11m5-11l5 11`, ink, 1.2);
  });
  stroke(ctx, 'M-22-6H-150l-22 12h-22M-22 6H-146l-22 12h-26', warning, 2);
  stroke(ctx, oval(-214, 12, 20), warning, 3);
  fill(ctx, 'M-218 12a7 7 0 1 1 8 0l3 12h-14z', warning);
}
