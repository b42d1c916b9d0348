import type { Ctx, Magic, Writing } from '#art/types.ts';
import { joinedScraps } from '../props/governors-paper.ts';

/** All six scraps, side by side. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  joinedScraps(ctx, 3, writing);
}
