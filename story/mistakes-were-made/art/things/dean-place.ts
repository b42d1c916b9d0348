import { CREAM, INK } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { governorsPlace } from '../props/governors-paper.ts';

/** Black ink, and cream paper with acorns. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  governorsPlace(ctx, '#20684c', INK, CREAM, 'acorns', writing.name);
}
