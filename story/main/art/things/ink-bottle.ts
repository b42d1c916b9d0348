import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { inkBottle } from '../props/case-clues.ts';

export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  inkBottle(ctx);
  write(ctx, writing.initial, HANDS.plain, { x: -18, y: 4, width: 36, height: 36 });
}
