import { at, stroke } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { notepaper, VIOLET_INK } from '../props/governors-paper.ts';

/** What Sir Ambrose would like signed. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: 0.05, scale: 1.25 }, () => {
    notepaper(ctx, CREAM, 'acorns', writing.words);
    stroke(ctx, 'M-30 44H42', VIOLET_INK, 1);
  });
}
