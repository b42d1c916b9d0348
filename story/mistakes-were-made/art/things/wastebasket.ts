import { oval, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { crease, GREEN_INK, PAPER } from '../../../art/things/parts/papers.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';
import { wicker } from '../props/belfry-clues.ts';
import { scrapCorner } from '../props/scrap-corner.ts';

/** The staff room's basket, with one ball of paper in it. */
export default function paint(ctx: Ctx): void {
  piece(ctx, oval(6, -32, 60, 15), '#583828', 2);
  piece(ctx, 'M-26-44l6-22 20-12 22 6 16 18-2 24-30 14-26-8z', PAPER, 6, () => {
    crease(ctx, 'M-20-66l18 16 24-22M-2-50l-6 24M-2-50l38 14');
    stroke(ctx, 'M8-58q6-6 10 0t10 0M-18-46q4-6 8 0', GREEN_INK, 1.2);
  });
  wicker(ctx, 'M-54-32Q6-8 66-32L50 80Q6 96-38 80z');
  wire(ctx, 'M-54-32Q6-8 66-32', '#d8a068', 7);
  scrapCorner(ctx, -62, 72, -0.4);
}
