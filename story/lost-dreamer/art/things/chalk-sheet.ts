import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { paintDustSheet } from '../props/memory-clues.ts';
import { onSlate } from '../props/slate.ts';

/** The lifted corner of the dust sheet, with four green marks. */
export default function paint(ctx: Ctx): void {
  onSlate(ctx, '#e2a548', 146, 146, (random) => {
    at(ctx, -12, 8, { scale: 1.3 }, () => paintDustSheet(ctx, random));
  });
}
