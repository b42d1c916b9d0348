import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { GOLD, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, piece, plank } from '../../../art/things/parts/solids.ts';

/** A pen with a split nib, by the ring where its bottle stood. */
export default function paint(ctx: Ctx): void {
  plank(ctx, 'M-84-34H84L94 44H-94z', '#6a4460');
  plank(ctx, slab(-94, 44, 188, 14, 3), '#503050');
  stroke(ctx, oval(54, -6, 22, 13), SILVER, 2.4);
  fill(ctx, 'M58 8q18-2 20 12t8 24v30q-4 8-7 0V52q-8-6-10-18T58 8z', SILVER);
  at(ctx, -4, 6, { angle: 0.5 }, () => {
    piece(ctx, 'M-102-4Q-50-12-22-9V9Q-50 12-102 4z', '#3c48b0', 5);
    piece(ctx, 'M-22-9Q-4-15 6-9L32-9L6-2L-6 0L6 2L32 9L6 9Q-4 15-22 9z', GOLD, 2);
    for (const y of [-9, 9]) bead(ctx, 33, y, 3, SILVER);
  });
}
