import { at, repeat, slab } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, handwriting, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { CHINA, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { cobweb } from './joinery.ts';
import { hatch } from './stair-clues.ts';

/** The top of the linen lift, with Mrs. Ketch's jam in it: 180 square. */
export function jamLift(ctx: Ctx, label?: string): void {
  at(ctx, 0, 0, { scale: 2.35 }, () => hatch(ctx, 'lift'));
  for (const y of [-2, 76]) {
    wire(ctx, `M-78 ${y + 2}H16`, WOOD, 5);
    repeat(3, (jar) => {
      piece(ctx, slab(jar * 31 - 77, y - 42, 28, 42, 7), ['#c02848', '#e08830', '#783090'][jar] ?? RED_INK, 4);
      piece(ctx, slab(jar * 31 - 78, y - 48, 30, 10, 3), CHINA, 1);
    });
  }
  at(ctx, 54, 44, {}, () => cobweb(ctx, 32, 4));
  at(ctx, -30, 8, { angle: -0.05 }, () =>
    sheet(ctx, slab(-50, -15, 100, 30), CREAM, () => {
      if (label) write(ctx, label, HANDS.plain, { x: -47, y: -13, width: 94, height: 26 });
      else handwriting(ctx, -42, 6, 84, 1, DARK_INK, 18);
    }),
  );
}
