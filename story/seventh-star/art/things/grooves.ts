import { arch, fill, linear, slab, stroke } from '#art/brush.ts';
import { fade, INK, NAVY } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { footprint } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';

/** Boots dug in at the step, toes to the Door, and the grooves that run back from them. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-70-52H70L92 90H-92z', '#6a6090', 3, () =>
    stroke(ctx, 'M-80-10H80M-90 40H90M-50-10l-6 50M52 40l6 50', fade(INK, 0.3), 1),
  );
  piece(ctx, arch(0, -60, 84, 34), NAVY, 2);
  stroke(ctx, 'M0-94V-60', '#8cd0f8', 2);
  piece(ctx, slab(-74, -64, 148, 16, 3), '#9890c0', 3);
  for (const x of [-20, 20]) {
    fill(ctx, `M${x - 7} -2H${x + 7}L${x * 1.6 + 2} 86h-4z`, linear(ctx, 0, 0, 0, 86, INK, fade(INK, 0.25)));
    footprint(ctx, x, -24, 2.2, 0, INK);
  }
}
