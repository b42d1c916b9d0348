import { repeat, rimmed, slab, stroke } from '#art/brush.ts';
import { CREAM, fade } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { bead, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';

function paintStep(ctx: Ctx, y: number, draw?: () => void): void {
  plank(ctx, slab(-86, y + 30, 172, 12, 2), '#6a3c34');
  piece(ctx, `M-78 ${y}H78l8 32H-86z`, '#d8a068', 2, draw);
}

/** A step is missing. The one beside the gap has two square dents, far apart, and crumbs. */
export default function paint(ctx: Ctx): void {
  for (const x of [-72, 72]) wire(ctx, `M${x} -84V84`, WOOD, 11);
  paintStep(ctx, -90);
  stroke(
    ctx,
    'M-64-34h12m10 0h12m10 0h12m10 0h12m10 0h12m10 0h14M-64-10h12m10 0h12m10 0h12m10 0h12m10 0h12m10 0h14',
    fade(COLD, 0.7),
    1.6,
  );
  paintStep(ctx, 4, () => {
    for (const x of [-62, 46]) rimmed(ctx, slab(x, 12, 16, 15, 0), '#3a1c24', CREAM, 1.2, 1.2);
    const random = seeded('crumbs');
    repeat(14, () => bead(ctx, random.between(-26, 26), random.between(10, 30), random.between(1.2, 2.6), '#fff0c8'));
  });
  paintStep(ctx, 50);
}
