import { fill, haze, linear, oval, rimmed, slab, sparkle, stroke } from '#art/brush.ts';
import { AMBER, CREAM, GOLD, INK, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

/** Octavio's suitcase, 168 by 120, standing on the origin. */
export function suitcase(ctx: Ctx): void {
  stroke(ctx, 'M-22-100q0-20 22-20t22 20', '#b0683c', 7);
  rimmed(ctx, slab(-84, -102, 168, 102, 14), linear(ctx, -84, 0, 84, -40, '#48203c', '#a85238'), AMBER, 3, -2);
  stroke(ctx, 'M-48-99V-3M48-99V-3', '#34162c', 11);
  stroke(ctx, 'M-55-66h14v15h-14zM41-66h14v15H41zM-82-20q18 0 18 18M82-20q-18 0-18 18M14-104l12 18', GOLD, 2.5);
  fill(ctx, 'M22-88l11 2 10 24-15 6-10-23z', CREAM);
  fill(ctx, oval(-10, -42, 19), '#35608a');
  fill(ctx, sparkle(-10, -42, 14), SILVER);
  // The sock that did not fit.
  stroke(ctx, 'M-76-98q-18 0-16 34l-12 10', '#d8b8c8', 12);
  stroke(ctx, 'M-96-86l9 3m-10 7l10 1m-10 7l9 3', '#b83858', 3);
}

/** 124 by 78, standing on the origin. */
export function lunasTrunk(ctx: Ctx): void {
  haze(ctx, 0, 2, 110, 14, INK, 0.8);
  rimmed(
    ctx,
    'M-62 0v-50q0-28 22-28h80q22 0 22 28V0z',
    linear(ctx, 0, -78, 0, 0, '#8a3c84', '#341648'),
    '#f0c0e0',
    2,
    -2,
  );
  stroke(ctx, 'M-62-46H62M-40 0v-76M40 0v-76M62-34q34 4 30 30q8 8 26 4', '#24102c', 6);
  fill(ctx, slab(-26, -70, 52, 16), '#e8d4c0');
  stroke(ctx, 'M-21-60q2-8 4-2t4 0t4 0M-1-66l3 9 3-9q2 12 5 4t4 0t6 0', '#341648', 1.4);
  fill(ctx, sparkle(0, -42, 11), SILVER);
  for (const x of [-40, 40]) stroke(ctx, slab(x - 5, -34, 10, 11), GOLD, 1.5);
}
