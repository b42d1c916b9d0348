import { at } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { joinedScraps } from '../props/governors-paper.ts';

/** The two scraps that say nothing of sending for Luna. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: -0.12 }, () => joinedScraps(ctx, 1, writing));
}
