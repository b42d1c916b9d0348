import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, NAVY, SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { glint, PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';

/** The games master's card, with his whistle. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, -18, { angle: 0.08 }, () =>
    sheet(ctx, deckle(168, 116), '#58b880', () => {
      stroke(ctx, slab(-77, -51, 154, 102, 1), CREAM, 1.6);
      sheet(ctx, slab(-66, -40, 132, 62, 4), CREAM, () =>
        write(ctx, writing.card, HANDS.daubed, { x: -60, y: -36, width: 120, height: 54 }),
      );
    }),
  );
  wire(ctx, 'M-78-78Q-104 40-40 58T6 58', RED_INK, 3);
  wire(ctx, oval(10, 60, 5), PEWTER, 2);
  piece(ctx, 'M36 40H88V54H58A22 22 0 1 1 36 40z', PEWTER, 6);
  fill(ctx, slab(46, 40, 10, 6, 1), NAVY);
  glint(ctx, 26, 52, 7, SILVER);
}
