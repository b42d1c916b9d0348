import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { handwriting, sheet } from '../../../art/things/parts/papers.ts';

/** A glimpse of the torn paper that the draft leaves at every loss, 40 wide. */
export function scrapCorner(ctx: Ctx, x: number, y: number, angle: number): void {
  at(ctx, x, y, { angle }, () =>
    sheet(ctx, 'M-20-13H19l-4 5 5 4-4 5 4 5-3 7H-20z', CREAM, () => handwriting(ctx, -16, -3, 30, 2, '#7030b0', 10)),
  );
}
