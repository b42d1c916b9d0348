import { at } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { wrappedStone } from '../props/glasshouse-clues.ts';

/** The stone and its note, which have lain there three days. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 5, 0, {}, () => wrappedStone(ctx, writing.note));
}
