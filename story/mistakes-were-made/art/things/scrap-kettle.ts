import type { Ctx, Magic, Writing } from '#art/types.ts';
import { scrap } from '../props/governors-paper.ts';

/** The left half of the last strip of the chairman's note. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  scrap(ctx, 'point', -1, '#3828a0', writing);
}
