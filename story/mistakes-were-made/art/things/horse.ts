import { fill, sparkle, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, PAPER, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { smile } from '../props/eggs.ts';
import { numeral } from '../props/numerals.ts';

/** Noll's answer to question four, saved from the fire. */
export default function paint(ctx: Ctx): void {
  const scrap = 'M-88-72H84L90-20Q72 0 82 24Q60 40 64 62Q30 58 14 80Q-20 66-44 82Q-62 64-86 70z';
  sheet(ctx, scrap, PAPER, () => {
    for (const width of [26, 16, 8])
      stroke(ctx, 'M92-24Q72 0 82 24Q60 40 64 62Q30 58 14 80Q-20 66-44 82Q-62 64-90 70', fade('#482010', 0.4), width);
    numeral(ctx, 4, -62, -40, 20, DARK_INK);
    stroke(
      ctx,
      'M-48-4Q-52 22-20 20T16 4L22-18Q48-8 52-22T20-48L18-58 11-47Q0-34-4-10Q-34-16-48-4q-18-6-22 20M-42 14l-5 34M-30 20l1 30M-2 19l-3 30M10 12l8 34M10-44l-10-2M5-35l-10-1M1-26l-10 0',
      '#585068',
      2.4,
    );
    smile(ctx, 30, -30, 10, '#585068');
    stroke(ctx, 'M58-62l18 20M76-62L58-42', RED_INK, 3);
    fill(ctx, sparkle(52, 14, 9), RED_INK);
  });
}
