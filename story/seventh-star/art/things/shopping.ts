import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { bead } from '../../../art/things/parts/solids.ts';

/** Ilyra's shopping list. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 2, { angle: -0.05 }, () => {
    sheet(ctx, deckle(136, 172, 1), '#e4f0dc', () =>
      write(ctx, writing.list, HANDS.ilyra, { x: -58, y: -64, width: 116, height: 140 }),
    );
    bead(ctx, 0, -76, 6, RED_INK);
  });
}
