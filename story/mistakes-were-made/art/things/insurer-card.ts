import { at, oval, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, deckle, print, sheet } from '../../../art/things/parts/papers.ts';

/** The insurance man's card, with a blue mark and a ring of its own. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: -0.1 }, () =>
    sheet(ctx, deckle(172, 116, 0.2), '#ffffff', () => {
      print(ctx, -72, -42, 144, 2);
      write(ctx, writing.verdict, HANDS.print, { x: -72, y: -24, width: 144, height: 32 });
      stroke(ctx, slab(-66, 18, 22, 22, 1), DARK_INK, 1.4);
      stroke(ctx, 'M-62 28l7 8 15-22', '#2848c8', 2.6);
      stroke(ctx, oval(44, 24, 27), fade('#8c5020', 0.6), 4);
    }),
  );
}
