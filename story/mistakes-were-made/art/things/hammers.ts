import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { handwriting, sheet } from '../../../art/things/parts/papers.ts';
import { VIOLET_INK } from '../props/governors-paper.ts';
import { hammers } from '../props/kitchen-things.ts';

/** The school piano, marked with the wrong hand, and a scrap behind it. */
export default function paint(ctx: Ctx): void {
  hammers(ctx, '#784038', true);
  at(ctx, -66, 60, { angle: -0.2 }, () =>
    sheet(ctx, 'M-18-10H18l-7 10 7 10H-18z', CREAM, () => handwriting(ctx, -14, 3, 24, 1, VIOLET_INK, 8)),
  );
}
