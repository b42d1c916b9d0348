import { at, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';

/** Each is 12 wide and 20 tall. The 4 is a 1 with two more strokes, which one of the cases turns on. */
const DIGITS = [
  'M6 0C-2 0-2 20 6 20S14 0 6 0',
  'M9 0V20',
  'M1 5C1-2 13-2 11 7Q9 13 0 20H12',
  'M1 2C12-4 15 9 5 9C17 9 12 25 0 18',
  'M9 0V20M9 0L-1 14H13',
  'M11 0H3L1 9C16 3 15 26 0 18',
  'M10 0C-3 2-2 20 6 20C14 20 14 5 1 11',
  'M0 0H12Q6 10 4 20',
  'M6 0C-1 0 0 7 6 9S14 20 6 20S0 11 6 9S13 0 6 0',
  'M11 7C2 16-4 2 5 0C15-1 13 18 2 20',
];

/** A whole number in pen strokes, `height` tall, whose last digit ends at (x, bottom). */
export function numeral(ctx: Ctx, value: number, x: number, bottom: number, height: number, color: string): void {
  at(ctx, x, bottom, { scale: height / 20 }, () => {
    for (const [place, digit] of [...String(value)].reverse().entries())
      at(ctx, -13 - place * 17, -20, {}, () => stroke(ctx, DIGITS[Number(digit)] ?? '', color, 2.1));
  });
}
