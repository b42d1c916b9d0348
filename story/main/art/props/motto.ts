import { at, fill, linear, oval, repeat, rimmed, stroke } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

const N = 'M-5 9V-9L5 9V-9';
const I = 'M0-9V9M-3-9h6M-3 9h6';
const S = 'M5-7C-2-13-10-3 0 0S2 13-5 7';
/** NOTHING IS AMISS, as the chisel's strokes. */
const CUTS = [
  N,
  'M0-9c9 0 9 18 0 18s-9-18 0-18',
  'M0 9V-9M-6-9H6',
  'M-5-9V9M5-9V9M-5 0H5',
  I,
  N,
  'M5-6C-8-17-10 11 1 9q5 0 5-8H1',
  '',
  I,
  S,
  '',
  'M-6 9L0-9L6 9M-4 4h8',
  'M-6 9V-9L0 3L6-9V9',
  I,
  S,
  S,
];

/** The school's motto on a stone scroll, 360 wide around the origin, with a sparrow's nest in its O. */
export function paintMotto(ctx: Ctx): void {
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => rimmed(ctx, 'M130-18l52-10-12 20 14 16-52 10z', '#6a4068', '#e0a890', 0, -2));
  const stone = linear(ctx, -150, 0, 150, 0, '#c88c80', '#9a74a4', '#c88c80');
  rimmed(ctx, 'M-152-26Q0-2 152-26V12Q0 36-152 12z', stone, '#ffdcc0', 0, -2);
  for (const [index, cut] of CUTS.entries()) {
    const x = index * 18 - 135;
    at(ctx, x, 5 - x ** 2 / 1900, { angle: -x / 950 }, () => {
      at(ctx, 0.7, 1, {}, () => stroke(ctx, cut, '#ffdcc0', 3.4));
      stroke(ctx, cut, '#1c0e30', 3.2);
      if (index !== 1) return;
      fill(ctx, 'M-5 6q-2-8 3-8q1-5 5-4l4 2-3 2q3 6-2 8z', '#8c5030');
      fill(ctx, oval(2, -4, 0.6), INK);
      repeat(9, (straw) =>
        stroke(
          ctx,
          `M-9 ${4 + (straw % 4) * 1.5}q9 5 18 ${(straw % 3) * 2 - 3}`,
          straw % 2 ? '#f0c878' : '#a87038',
          0.7,
        ),
      );
    });
  }
}
