import { fill, repeat, slab, sparkle, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, ROSE } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, GREEN_INK, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { wire } from '../../../art/things/parts/solids.ts';

/** A calendar with a tick on every day so far, and two on each Sunday. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-40-66L0-92L40-66', RED_INK, 2);
  sheet(ctx, slab(-88, -68, 176, 150, 3), CREAM, () => {
    fill(ctx, slab(-88, -68, 176, 32, 0), '#2c3490');
    repeat(7, (star) => fill(ctx, sparkle(star * 24 - 72, -52, 6), star === 6 ? ROSE : GOLD));
    fill(ctx, slab(60, -34, 24, 112, 0), fade(RED_INK, 0.3));
    repeat(28, (day) => {
      const [x, y] = [(day % 7) * 24 - 84, Math.floor(day / 7) * 28 - 34];
      stroke(ctx, slab(x, y, 24, 28, 0), fade(DARK_INK, 0.4), 0.6);
      if (day <= 25)
        for (const drop of day % 7 === 6 ? [10, 20] : [15]) stroke(ctx, `M${x + 6} ${y + drop}l4 4l8-10`, GREEN_INK, 2);
    });
  });
}
