import { at, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, deckle, sheet } from '../../../art/things/parts/papers.ts';
import { bead, plank, wire } from '../../../art/things/parts/solids.ts';

/** A ticket on the governors' peg. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  plank(ctx, slab(-80, -88, 160, 34));
  wire(ctx, 'M0-70L-16-28M0-70L16-28', CREAM, 2);
  bead(ctx, 0, -71, 9);
  at(ctx, 0, 26, { angle: 0.05 }, () =>
    sheet(ctx, deckle(160, 112, 0.4), '#a8e0b0', () => {
      stroke(ctx, slab(-72, -48, 144, 96), DARK_INK, 1);
      write(ctx, writing.ticket, HANDS.print, { x: -66, y: -42, width: 132, height: 84 });
    }),
  );
}
