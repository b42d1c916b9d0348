import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, NAVY, SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, GREEN_INK, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { glint, PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';

/** The games master's card, with his whistle and green paint from his thumbs. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, -18, { angle: 0.08 }, () =>
    sheet(ctx, deckle(168, 116), '#f0c860', () => {
      stroke(ctx, slab(-77, -51, 154, 102, 1), CREAM, 1.6);
      sheet(ctx, slab(-66, -40, 132, 62, 4), CREAM, () =>
        write(ctx, writing.card, HANDS.daubed, { x: -60, y: -36, width: 120, height: 54 }),
      );
      for (const [x, y, angle] of [
        [62, 30, -0.6],
        [42, 40, -0.2],
        [-66, -38, 0.7],
      ] as const)
        at(ctx, x, y, { angle }, () => {
          fill(ctx, oval(0, 0, 8, 11), '#18b060');
          for (const ring of [2.2, 5]) stroke(ctx, oval(0, 0, ring, ring * 1.4), GREEN_INK, 0.7);
        });
    }),
  );
  wire(ctx, 'M-78-78Q-104 40-40 58T6 58', RED_INK, 3);
  wire(ctx, oval(10, 60, 5), PEWTER, 2);
  piece(ctx, 'M36 40H88V54H58A22 22 0 1 1 36 40z', PEWTER, 6);
  fill(ctx, slab(46, 40, 10, 6, 1), NAVY);
  glint(ctx, 26, 52, 7, SILVER);
}
