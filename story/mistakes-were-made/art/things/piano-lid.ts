import { at, fill, slab, stroke } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { PAPER } from '../../../art/things/parts/papers.ts';
import { piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { chalkCross, checkers } from '../props/kitchen-things.ts';

/** The piano's lid, which shows the floor by the stove. */
export default function paint(ctx: Ctx): void {
  plank(ctx, slab(-92, 52, 184, 34), '#48304c');
  piece(ctx, 'M-90-76H90L78 46H-78z', '#201830', 3, () => {
    at(ctx, 0, 0, { alpha: 0.75 }, () => checkers(ctx, -76, 25));
    piece(ctx, 'M22-46l-8 22h12l10-22zM70-46l8 22H66l-10-22z', '#585078', 2);
    piece(ctx, slab(14, -84, 64, 42, 3), '#585078', 3, () => {
      fill(ctx, slab(28, -74, 36, 22, 2), '#f09040');
      stroke(ctx, 'M37-74v22M46-74v22M55-74v22', '#302848', 3);
    });
    chalkCross(ctx, -22, -6, 22);
    stroke(ctx, 'M-80 0L-34-72M30 44L70-20', fade(SILVER, 0.2), 12);
  });
  wire(ctx, 'M-90-76H90L78 46H-78z', '#382848', 7);
  for (let key = 0; key < 14; key++) fill(ctx, slab(key * 12.5 - 87, 64, 11.5, 20, 1), PAPER);
  for (const key of [1, 2, 4, 5, 6, 8, 9, 11, 12, 13]) fill(ctx, slab(key * 12.5 - 91, 64, 7, 12, 1), '#201830');
  at(ctx, 60, 32, { angle: -0.2 }, () => {
    piece(ctx, slab(-14, -19, 33, 42, 1), PAPER, 1);
    piece(ctx, slab(-18, -22, 33, 42, 2), '#38986c', 2, () => stroke(ctx, 'M-12-22V20M-6-11H9M-4-4H7', '#f0d070', 2));
  });
}
