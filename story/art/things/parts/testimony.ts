import { at, repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { deckle, handwriting, sheet } from './papers.ts';
import { BRASS, bead, wire } from './solids.ts';

/** A page of Octavio's notebook with what each witness said, in their own color. `sketch` draws the matter in hand above. */
export function testimony(
  ctx: Ctx,
  angle: number,
  paper: string,
  witnesses: readonly string[],
  sketch: () => void,
): void {
  at(ctx, 0, 0, { angle }, () => {
    sheet(ctx, deckle(134, 166, 0.8), paper, () => {
      repeat(14, (line) => stroke(ctx, `M-70 ${line * 11 - 68}h140`, fade('#5a8cd8', 0.3), 0.5));
      for (const [row, color] of witnesses.entries()) {
        bead(ctx, -50, row * 12 + 31, 3.6, color);
        handwriting(ctx, -41, row * 12 + 34, 98, 1);
      }
    });
    repeat(9, (ring) => wire(ctx, `M${ring * 14 - 56} -76q-5-9 2-11`, BRASS, 2));
    at(ctx, 0, -27, {}, sketch);
  });
}
