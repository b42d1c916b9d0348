import { oval, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { handwriting, RED_INK } from '../../../art/things/parts/papers.ts';
import { flatSign } from '../props/kettle-clues.ts';
import { doctorsInitial, notebookPage } from '../props/kitchen-things.ts';

/** The three blue marks, copied side by side. */
export default function paint(ctx: Ctx): void {
  notebookPage(ctx, 0.13, '#f8d898', () => {
    flatSign(ctx, -44, 10, 2.4, true);
    flatSign(ctx, 2, -4, 0.9);
    stroke(ctx, oval(2, -14, 17, 22), RED_INK, 2);
    doctorsInitial(ctx, 46, -2, 1.2);
    handwriting(ctx, -56, 40, 112, 3);
  });
}
