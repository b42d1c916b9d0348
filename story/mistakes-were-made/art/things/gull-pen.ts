import { at, stroke } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, wire } from '../../../art/things/parts/solids.ts';
import { gullPen, markingPlace, nib, TRIAL } from '../props/marking-clues.ts';

/** Doctor Pell's place: his ink is brown, but his feather's tip is not. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 0.94 }, () => {
    const brown = '#985020';
    markingPlace(
      ctx,
      brown,
      () => {
        stroke(ctx, TRIAL, brown, 9);
        at(ctx, -46, -26, { angle: 1.42, scale: 0.74 }, () => gullPen(ctx));
      },
      () => {
        stroke(ctx, TRIAL, brown, 2.2);
        wire(ctx, 'M-8-26L76-28', '#283058', 13);
        wire(ctx, 'M40-34v13M48-31H70', GOLD, 2.4);
        nib(ctx, GOLD, brown);
      },
    );
    wire(ctx, 'M-78 20l8 42', '#e8c890', 4);
    bead(ctx, -78, 20, 3.6, '#382830');
  });
}
