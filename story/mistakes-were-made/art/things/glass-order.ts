import { stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, handwriting } from '../../../art/things/parts/papers.ts';
import { bead } from '../../../art/things/parts/solids.ts';
import { notebookPage } from '../props/kitchen-things.ts';
import { numeral } from '../props/numerals.ts';

/** Five visitors on a line of time. */
export default function paint(ctx: Ctx): void {
  notebookPage(ctx, -0.12, '#b8e0c8', () => {
    stroke(ctx, 'M-36-62V68m-7-9l7 9 7-9', DARK_INK, 2);
    for (const [row, color] of ['#8fd8e0', '#b9d99a', '#d8c070', '#c080e0', '#f09868'].entries()) {
      numeral(ctx, row + 1, -48, row * 25 - 44, 12, DARK_INK);
      bead(ctx, -36, row * 25 - 50, 8, color);
      handwriting(ctx, -20, row * 25 - 46, 74, 1);
    }
  });
}
