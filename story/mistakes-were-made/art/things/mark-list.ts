import type { Ctx, Magic, Writing } from '#art/types.ts';
import { markList } from '../props/marking-clues.ts';

/** The list of marks, with one name gone. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  markList(ctx, writing);
}
