import { at, fill, oval, repeat, slab, stroke, within } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { GREEN_INK } from '../../../art/things/parts/papers.ts';
import { piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** The arm of the visitor's chair, thumbed green. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-76-84V84M44 0V84M-18-8V62', WOOD, 15);
  piece(ctx, slab(-88, 58, 156, 24, 9), '#a03858', 5);
  const arm = 'M-84-46Q-10-30 40-44C100-56 104 22 52 16Q-10-4-84-12z';
  plank(ctx, arm, '#c89060');
  within(ctx, arm, () => {
    const random = seeded('thumbs');
    repeat(13, () =>
      at(ctx, random.between(32, 78), random.between(-34, 4), { angle: random.between(-0.8, 0.8) }, () => {
        fill(ctx, oval(0, 0, 7, 10), fade('#18b060', 0.6));
        for (const ring of [2, 4.5]) stroke(ctx, oval(0, 0, ring, ring * 1.4), GREEN_INK, 0.6);
      }),
    );
  });
}
