import { at, fill, oval, slab, sparkle, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crease, DARK_INK, deckle, sheet } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { notepaper } from '../props/governors-paper.ts';

/** The letter that brought Luna to Starwood, and its postmarked envelope. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 12, -52, { angle: 0.07 }, () =>
    sheet(ctx, deckle(156, 76, 0.2), '#e8d8b8', () => {
      piece(ctx, slab(46, -32, 26, 30, 1), '#d84860');
      fill(ctx, sparkle(59, -17, 9), CREAM);
      stroke(ctx, oval(6, -16, 38, 17), DARK_INK, 1.6);
      stroke(ctx, 'M44-22q8-5 16 0t16 0M44-12q8-5 16 0t16 0', DARK_INK, 1);
      write(ctx, writing.postmark, HANDS.print, { x: -25, y: -26, width: 62, height: 20 });
    }),
  );
  at(ctx, -10, 26, { angle: -0.05 }, () => {
    notepaper(ctx, CREAM, 'acorns', writing.words, writing.signed);
    crease(ctx, 'M-70 2H70M0-60V60');
  });
}
