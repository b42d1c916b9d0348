import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { governorsPlace, VIOLET_INK } from '../props/governors-paper.ts';

/** Violet ink, and paper with roses. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  governorsPlace(ctx, '#e888a8', VIOLET_INK, CREAM, 'roses', writing.name);
}
