import { at, glow, repeat, slab } from '#art/brush.ts';
import { AMBER, CREAM, GOLD, ROSE } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { crease, footprint, sheet } from '../../../art/things/parts/papers.ts';
import { bead, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { schoolPlan } from '../props/school-map.ts';

/** The school by night, with two pairs of footprints too many. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -0.08 }, () => {
    sheet(ctx, 'M-72-62Q0-50 72-64V64Q0 76-72 62z', '#2c3490', () => {
      at(ctx, -4, 2, { scale: 0.31 }, () => schoolPlan(ctx, seeded('map'), '#c8d4ff', ROSE));
      crease(ctx, 'M-26-70V74M28-70V74');
      repeat(6, (step) => {
        const [x, y] = [step * 14 - 54, 54 - step * step * 1.1 + (step % 2) * 8];
        glow(ctx, x, y, 13, AMBER, 0.5);
        footprint(ctx, x, y, 0.7, 1.5 - step * 0.14, GOLD);
      });
      glow(ctx, 44, -36, 22, ROSE, 0.9);
      for (const x of [41, 47]) footprint(ctx, x, -36, 0.5, 0, CREAM);
    });
    for (const x of [-76, 76]) {
      wire(ctx, `M${x} -74V76`, WOOD, 5);
      piece(ctx, slab(x - 9, -66, 18, 134, 5), '#e8d0a8', 7);
      for (const y of [-75, 77]) bead(ctx, x, y, 5.5);
    }
  });
}
