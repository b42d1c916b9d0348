import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { AMBER, fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { deckle, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { doctorsInitial, leftHand, penny } from '../props/kitchen-things.ts';

/** The doctor's drawing of the burn, with a penny for scale. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: 0.03 }, () =>
    sheet(ctx, deckle(170, 176, 0.4), '#fcf8f0', () => {
      at(ctx, -12, -2, {}, () => {
        fill(ctx, leftHand(), '#f8dcc4');
        stroke(ctx, leftHand(), '#2848c8', 1.5);
        stroke(ctx, 'M-28 8q14 14 10 36M-20-4q22 6 44 2', fade('#2848c8', 0.45), 1);
        stroke(ctx, oval(3, 20, 11), RED_INK, 4.5);
      });
      penny(ctx, 56, 18, 13);
      doctorsInitial(ctx, 58, 76, 1.25);
      for (const x of [-78, 78])
        at(ctx, x, -80, { angle: x > 0 ? 0.7 : -0.7 }, () => fill(ctx, slab(-22, -5, 44, 10), fade(AMBER, 0.5)));
    }),
  );
}
