import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { governorsPlace, VIOLET_INK } from '../props/governors-paper.ts';

/** Violet ink, and cream paper with acorns. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  governorsPlace(ctx, '#a02038', VIOLET_INK, CREAM, 'acorns', writing.name);
}
