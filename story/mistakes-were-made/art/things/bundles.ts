import { at, slab } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';
import { ribbon, ribbonBow } from '../props/belfry-clues.ts';

/** Three mornings' slips: two in striped ribbon, and one in a bootlace. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  for (const [index, day] of [writing.first, writing.second, writing.third].entries())
    at(ctx, index % 2 ? 4 : -3, index * 62 - 64, { angle: (1 - index) * 0.03 }, () => {
      for (const drop of [7, 3.5]) piece(ctx, slab(-86, drop - 25, 172, 48), '#a8a8bc');
      sheet(ctx, deckle(172, 48), '#dcdce4', () =>
        write(ctx, day, HANDS.garrow, { x: -80, y: -17, width: 90, height: 34 }, { size: 23 }),
      );
      if (index < 2) {
        ribbon(ctx, 'M48-24V29', 'stripe', 11);
        ribbonBow(ctx, 48, -4, 'stripe', 0.66);
        return;
      }
      wire(ctx, 'M48-24V30M48-4C20-30 14 6 48-4C84-28 82 8 48-4Q34 10 26 24M48-4Q62 8 72 22', '#282038', 3.6);
      wire(ctx, 'M26 24l-4 8M72 22l5 7', BRASS, 3);
    });
}
