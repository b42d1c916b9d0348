import { at, fill, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { piece, plank } from '../../../art/things/parts/solids.ts';
import { egg } from '../props/eggs.ts';

/** Mira's egg in a sock, and her list. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  plank(ctx, slab(-96, -74, 192, 150, 8), '#a06850');
  fill(ctx, slab(-86, -64, 172, 130, 4), '#3c2434');
  at(ctx, -54, 22, { scale: 1.55 }, () => egg(ctx, 0, 0));
  piece(ctx, 'M-80-2q26 10 52 0v30q20 6 16 22q-4 12-30 8q-38-2-38-26z', '#48a878', 5, () =>
    stroke(ctx, 'M-82 8q28 10 56 0M-82 18q28 10 56 0', CREAM, 3),
  );
  at(ctx, 32, 0, { angle: 0.06 }, () =>
    sheet(ctx, deckle(100, 116), PAPER, () => {
      write(ctx, writing.list, HANDS.plain, { x: -45, y: -50, width: 90, height: 92 });
    }),
  );
}
