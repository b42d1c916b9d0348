import { at, fill, oval, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, deckle, sheet, stain } from '../../../art/things/parts/papers.ts';

/** Dunstan's record of Monday night's feeding. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: -0.05 }, () =>
    sheet(ctx, deckle(148, 180, 0.8), CREAM, () => {
      stain(ctx, 48, 66, 18, '#d8a058');
      for (const x of [-36, 0, 36])
        at(ctx, x, -64, {}, () => {
          stroke(ctx, 'M-12 14Q-17-2-12-15l6 4q6-2 12 0l6-4Q17-2 12 14zM-2 2l2 4 2-4', DARK_INK, 1.5);
          for (const eye of [-5, 5]) fill(ctx, oval(eye, -3, 2.6), DARK_INK);
        });
      write(ctx, writing.card, HANDS.plain, { x: -64, y: -42, width: 128, height: 122 });
    }),
  );
}
