import { at } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { scrap } from '../props/governors-paper.ts';

/** The right half of the last strip of the chairman's note. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { scale: 0.97 }, () => {
    scrap(ctx, 'point', 1, '#e0a048', writing);
  });
}
