import { at, fill, repeat, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { openBook, print, RED_INK } from '../../../art/things/parts/papers.ts';
import { piece, WOOD } from '../../../art/things/parts/solids.ts';
import { paintKey } from '../props/key.ts';

/** The key book, with Elara's silver-blue note across its columns. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, -4, { angle: -0.1 }, () => {
    openBook(ctx, '#2c7c68', () => {
      stroke(ctx, 'M-52-60V46M-78-38Q-40-48-6-34', RED_INK, 0.7);
      repeat(5, (row) => {
        at(ctx, -74, row * 15 - 28, { angle: -1.6, scale: 0.22 }, () => paintKey(ctx, row, WOOD));
        print(ctx, -47, row * 15 - 28, 36, 1);
      });
      at(ctx, 40, -4, { angle: -0.14 }, () => {
        write(ctx, writing.note, HANDS.elara, { x: -32, y: -42, width: 66, height: 64 }, { color: '#3848b8' });
        stroke(ctx, 'M-28 24q26-5 54-1M-24 28q22-4 44-1', '#3848b8', 1);
        fill(ctx, 'M22 28a7 7 0 1 0 7 10a6 6 0 0 1-7-10', '#3848b8');
      });
    });
    piece(ctx, 'M-3 52H5Q4 70 12 88L4 83-1 90Q-6 70-3 52z', RED_INK, 2);
  });
  at(ctx, -80, 60, { angle: -1.4, scale: 0.75 }, () => paintKey(ctx, 1));
}
