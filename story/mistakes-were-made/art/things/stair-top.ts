import { fill, oval, slab, stroke } from '#art/brush.ts';
import { GOLD, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { stain } from '../../../art/things/parts/papers.ts';
import { piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { absence } from '../props/absence.ts';

/** The top of the stair from below: the carpet whole, the step gone, and four screw holes. */
export default function paint(ctx: Ctx): void {
  for (const x of [-92, 56]) {
    plank(ctx, slab(x, -28, 36, 112, 2), '#a06850');
    for (const y of [8, 52]) {
      fill(ctx, oval(x + 18, y, 8), '#f0d0a0');
      fill(ctx, oval(x + 18, y, 5.5), INK);
    }
  }
  absence(ctx, slab(-54, -24, 108, 92), 1.6, 0.4);
  piece(ctx, 'M-94-70H94V-30Q50-32 0-18Q-50-32-94-30z', '#d03850', 5, () =>
    stroke(ctx, 'M-94-60H94M-94-40Q-50-42 0-28Q50-42 94-40', GOLD, 1.6),
  );
  for (const x of [-74, 74]) {
    wire(ctx, `M${x} -76V-26`, '#a85828', 7);
    stain(ctx, x, -50, 11, '#783010');
  }
}
