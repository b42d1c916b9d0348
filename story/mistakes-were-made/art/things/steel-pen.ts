import { at, repeat, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { GREEN_INK } from '../../../art/things/parts/papers.ts';
import { PEWTER, wire } from '../../../art/things/parts/solids.ts';
import { markingPlace, nib, TRIAL } from '../props/marking-clues.ts';

/** Professor Ilyra's place, and the lines that her pens make. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 0.88, angle: -0.16 }, () => {
    const green = '#10b868';
    markingPlace(
      ctx,
      green,
      () => {
        stroke(ctx, TRIAL, GREEN_INK, 1);
        wire(ctx, 'M-10-26L84-32', '#484068', 8);
        nib(ctx, PEWTER, green);
      },
      () => {
        ctx.save();
        ctx.setLineDash([0.1, 8]);
        stroke(ctx, TRIAL, GREEN_INK, 4);
        ctx.restore();
        wire(ctx, 'M-10-26L80-28', '#a8e0f0', 9);
        repeat(8, (twist) => stroke(ctx, `M${twist * 11 - 4} -22l6-9`, '#5890c8', 1.4));
        nib(ctx, '#c8f0f8', green);
      },
    );
  });
}
