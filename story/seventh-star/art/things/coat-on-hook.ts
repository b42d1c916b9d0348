import { at, repeat, slab } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { crease } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece, plank, wire } from '../../../art/things/parts/solids.ts';

/** Elara's coat, buttoned, on its hook. */
export default function paint(ctx: Ctx): void {
  plank(ctx, slab(-44, -94, 88, 18, 5));
  wire(ctx, 'M0-86v10q0 8 8 4', BRASS, 4);
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => piece(ctx, 'M20-62Q52-56 58-20L66 44L46 48L32-20z', '#303890', 5));
  piece(ctx, 'M-14-72H14Q40-58 38-20L52 86Q0 98-52 86L-38-20Q-40-58-14-72z', '#4450b8', 8, () =>
    crease(ctx, 'M3-44V92M-26 40l-6 48M28 40l6 48'),
  );
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => {
      piece(ctx, 'M0-44L10-74L28-62L20-50L26-44L8-30z', '#6878d8', 2);
      piece(ctx, slab(16, 18, 24, 20, 4), '#3840a0', 2);
    });
  repeat(5, (button) => bead(ctx, 0, button * 22 - 26, 4));
}
