import type { Ctx, Magic, Writing } from '#art/types.ts';
import { scrap } from '../props/governors-paper.ts';

/** The right half of the first strip of the chairman's note. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  scrap(ctx, 'bites', 1, '#584030', writing);
}
