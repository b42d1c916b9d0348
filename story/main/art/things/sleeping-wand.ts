import { at, fill, haze, oval, repeat, sparkle, stroke } from '#art/brush.ts';
import { fade, GOLD, LAVENDER, SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { bead, glint, PEWTER, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** A short wand afloat under its dust, breathing. */
export default function paint(ctx: Ctx): void {
  const random = seeded('dust');
  haze(ctx, 0, 0, 92, 80, '#7a68e0', 0.45);
  for (const ring of [0, 1, 2])
    stroke(ctx, oval(0, 72, 22 + ring * 20, 4 + ring * 4.5), fade(LAVENDER, 0.6 - ring * 0.2), 1.2);
  at(ctx, 0, -4, { angle: -0.62 }, () => {
    for (const drop of [20, 10]) stroke(ctx, `M-50 ${drop + 8}q50 9 110-6`, fade(LAVENDER, 0.55 - drop / 60), 1.2);
    piece(ctx, 'M-30-8Q20-9 82-3Q87 0 82 3Q20 4-30 8z', '#c88c64', 4, () =>
      repeat(9, (turn) => stroke(ctx, `M${turn * 12 - 24} 9q1-11 9-18`, fade(WOOD, 0.8), 1.2)),
    );
    piece(ctx, 'M-78-7Q-58-16-32-8V8Q-58 16-78 7z', WOOD, 6, () => fill(ctx, sparkle(-55, 1, 7), GOLD));
    wire(ctx, 'M-32-9V9M-76-7V7', PEWTER, 5);
    bead(ctx, -85, 0, 8, '#c88c64');
    repeat(330, (_, share) => {
      const x = share * 166 - 86;
      const top = x < -32 ? -7 - Math.sin((x + 86) / 17) * 4 : -8 + (x + 32) / 24;
      fill(
        ctx,
        oval(x, top + random.between(-2.6, 2), random.between(0.4, 2)),
        fade(random.pick([SILVER, LAVENDER]), 0.6),
      );
    });
  });
  repeat(26, () =>
    fill(ctx, oval(random.between(-60, 70), random.between(-70, 50), random.between(0.3, 1.1)), fade(SILVER, 0.7)),
  );

  glint(ctx, 70, -54, 11, LAVENDER);
}
