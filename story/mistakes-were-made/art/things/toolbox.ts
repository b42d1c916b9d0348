import { at, slab, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { bead, PEWTER, piece, plank, wire } from '../../../art/things/parts/solids.ts';

/** Dunstan's toolbox, with something pushed in behind it. */
export default function paint(ctx: Ctx): void {
  plank(ctx, 'M14 30V-50L46-80l32 30V30z', '#e0b880');
  at(ctx, -58, 10, { angle: -0.24 }, () => {
    piece(ctx, `M-20 20V-62H16${'l5 4-5 4'.repeat(10)}z`, PEWTER, 2);
    wire(ctx, slab(-18, -90, 32, 28, 9), '#b86040', 8);
  });
  at(ctx, -6, 22, { angle: 0.12 }, () => {
    wire(ctx, 'M0-20V-76', PEWTER, 7);
    piece(ctx, 'M-4-70l-4-10 2-18H6l2 18-4 10z', '#206848', 2, () =>
      stroke(ctx, 'M-6-90l5 4-2 5M6-84l-5 4', PEWTER, 1.4),
    );
    piece(ctx, slab(-11, -34, 22, 50, 9), '#d8a038', 5);
  });
  plank(ctx, slab(-92, 18, 184, 68, 4), '#a06848');
  wire(ctx, 'M-90 20H90', '#c89068', 6);
  wire(ctx, 'M-26 46q26 28 52 0', '#e0c890', 6);
  for (const x of [-80, -26, 26, 80]) bead(ctx, x, 44, 4, PEWTER);
}
