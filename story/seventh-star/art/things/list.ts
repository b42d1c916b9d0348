import { at, fill, oval, repeat, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { sheet } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';

const SILVER_INK = '#f0f4ff';

/** Three errands ticked, and a fourth struck out by a stroke that forks, above a row of double dots. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 2, { angle: 0.09 }, () => {
    sheet(ctx, `M-56-78${'l7 4 7-4'.repeat(8)}Q52 0 60 58L38 82H-54Q-60 0-56-78z`, '#3c4ca0', () => {
      repeat(4, (errand) => {
        const y = errand * 27 - 42;
        const words = [writing.first, writing.second, writing.third, writing.fourth][errand];
        const x = errand < 3 ? -24 : -50;
        write(ctx, words, HANDS.elara, { x, y: y - 15, width: 47 - x, height: 20 }, { color: SILVER_INK, size: 15 });
        if (errand < 3) fill(ctx, `M-47 ${y - 7}l6 4q6-12 15-15q-9 9-14 22z`, SILVER_INK);
      });
      stroke(ctx, 'M-46 36L2 35', SILVER_INK, 1.5);
      stroke(ctx, 'M2 35Q30 32 62 25M2 35Q30 35 62 37', SILVER_INK, 0.7);
      repeat(7, (dot) => {
        for (const speck of [-2, 2]) fill(ctx, oval(dot * 13 - 42 + speck, 55, 1.4), SILVER_INK);
      });
    });
    piece(ctx, 'M60 58Q48 72 38 82Q42 70 36 58Q48 62 60 58z', '#8898d8', 3);
    piece(ctx, 'M-2-92A15 15 0 1 0 12-70A13 13 0 0 1-2-92z', SILVER, 3);
  });
}
