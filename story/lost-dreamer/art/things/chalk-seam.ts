import { fill, repeat, slab, stroke } from '#art/brush.ts';
import { fade, LAVENDER, PLUM, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { chalk } from '../props/chalk.ts';
import { onSlate } from '../props/slate.ts';

/** The crack of the Door, cross-stitched, with no knot on this side. */
export default function paint(ctx: Ctx): void {
  onSlate(ctx, '#b04aa0', 84, 168, (random) => {
    fill(ctx, slab(-42, -84, 84, 168), fade(PLUM, 0.45));
    chalk(ctx, random, 'M0-84q-4 20 0 42t0 42t0 42t0 42', '#8cd0f8', 3);
    repeat(6, (stitch) => {
      const y = stitch * 30 - 86;
      stroke(ctx, `M-36 ${y + 4}l18 5M36 ${y + 4}l-18 5M-36 ${y + 20}l18-4M36 ${y + 20}l-18-4`, fade(LAVENDER, 0.5), 1);
      chalk(ctx, random, `M-15 ${y}l30 24M15 ${y}l-30 24`, SILVER, 2.6);
    });
  });
}
