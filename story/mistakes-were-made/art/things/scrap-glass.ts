import type { Ctx, Magic, Writing } from '#art/types.ts';
import { scrap } from '../props/governors-paper.ts';

/** The left half of the middle strip of the chairman's note. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  scrap(ctx, 'teeth', -1, '#78b8e8', writing);
}
