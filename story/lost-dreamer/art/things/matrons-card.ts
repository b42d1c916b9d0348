import { at, oval, repeat, slab, stroke, TURN } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, GOLD, PLUM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crease, deckle, sheet } from '../../../art/things/parts/papers.ts';
import { bead, CHINA, leaf, piece } from '../../../art/things/parts/solids.ts';

/** Matron's card, with violets and a used handkerchief. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, -12, -6, { angle: -0.08 }, () => {
    sheet(ctx, 'M-62-76L70-84V68L-62 78z', '#d898b8');
    sheet(ctx, deckle(124, 156), '#fce0ec', () => {
      stroke(ctx, slab(-56, -72, 112, 144, 14), fade(PLUM, 0.5), 1.2);
      for (const angle of [-2.8, -0.4]) leaf(ctx, 0, -24, 38, angle);
      for (const [x, y] of [
        [-22, -44],
        [2, -54],
        [22, -40],
      ] as const) {
        repeat(5, (petal) =>
          at(ctx, x, y, { angle: (petal * TURN) / 5 }, () => piece(ctx, oval(0, -7, 5, 7), '#8858d8', 2)),
        );
        bead(ctx, x, y, 2.6, GOLD);
      }
      write(ctx, writing.card, HANDS.script, { x: -50, y: -14, width: 100, height: 70 });
    });
  });
  piece(ctx, 'M40 86q-8-18 8-24q0-22 18-16q14-14 18 6q14 8 4 20q6 18-16 16q-16 8-32-2z', CHINA, 6, () =>
    crease(ctx, 'M50 62l16 10 2-24M66 72l18-2M66 72l2 16'),
  );
}
