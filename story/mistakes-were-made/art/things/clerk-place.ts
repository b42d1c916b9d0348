import type { Ctx, Magic, Writing } from '#art/types.ts';
import { governorsPlace, VIOLET_INK } from '../props/governors-paper.ts';

/** Violet ink, and blue paper with acorns. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  governorsPlace(ctx, '#283c90', VIOLET_INK, '#9cd0f8', 'acorns', writing.name);
}
