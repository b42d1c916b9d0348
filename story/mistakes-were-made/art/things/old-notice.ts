import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, sheet, stain } from '../../../art/things/parts/papers.ts';
import { bead } from '../../../art/things/parts/solids.ts';

/** A notice from long before Luna came. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: 0.07 }, () =>
    sheet(ctx, deckle(146, 156, 2), '#e8c868', () => {
      stain(ctx, 0, -62, 16, '#a04820');
      stain(ctx, -54, 60, 30, '#a8803c');
      write(ctx, writing.notice, HANDS.print, { x: -60, y: -48, width: 120, height: 88 });
      write(ctx, writing.added, HANDS.plain, { x: -50, y: 44, width: 110, height: 24 });
    }),
  );
  bead(ctx, 4, -63, 4, '#a04820');
}
