import { at, slab, stroke, within } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crease, deckle, GREEN_INK, sheet } from '../../../art/things/parts/papers.ts';
import { cottage, seascape } from '../props/seaside.ts';

/** Doctor Pell's leaflet about the sea, on which he wiped his feather. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: -0.06 }, () =>
    sheet(ctx, deckle(146, 178, 1.2), CREAM, () => {
      within(ctx, slab(-60, -42, 120, 98), () =>
        at(ctx, 0, 6, { scale: 0.78 }, () => {
          seascape(ctx);
          at(ctx, -16, 60, { scale: 0.8 }, () => cottage(ctx));
        }),
      );
      write(ctx, writing.title, HANDS.print, { x: -62, y: -74, width: 124, height: 30 });
      for (const y of [-80, 68, 78]) stroke(ctx, `M-76 ${y}q4.5-8 9 0${'t9 0'.repeat(16)}`, '#2868d8', 2.6);
      crease(ctx, 'M-24-90V90M24-90V90');
      stroke(ctx, 'M18 76Q40 60 62 28', GREEN_INK, 15);
    }),
  );
}
