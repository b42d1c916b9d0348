import { at, fill, linear, oval, repeat, rimmed, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';

/** The school's motto on a stone scroll, 360 wide around the origin, with a sparrow's nest in its O. */
export function paintMotto(ctx: Ctx, words?: string): void {
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => rimmed(ctx, 'M130-18l52-10-12 20 14 16-52 10z', '#6a4068', '#e0a890', 0, -2));
  const stone = linear(ctx, -150, 0, 150, 0, '#c88c80', '#9a74a4', '#c88c80');
  rimmed(ctx, 'M-152-26Q0-2 152-26V12Q0 36-152 12z', stone, '#ffdcc0', 0, -2);
  const letters = [...(words ?? '')];
  const step = Math.min(18, 280 / letters.length);
  const nest = letters.indexOf('O');
  for (const [index, letter] of letters.entries()) {
    const x = (index - (letters.length - 1) / 2) * step;
    at(ctx, x, 5 - x ** 2 / 1900, { angle: -x / 950 }, () => {
      for (const [drop, color] of [
        [1, '#ffdcc0'],
        [0, '#1c0e30'],
      ] as const)
        write(
          ctx,
          letter.trim(),
          HANDS.painted,
          { x: drop - 15, y: drop - 14, width: 30, height: 30 },
          { size: step * 1.15, color },
        );
      if (index !== nest) return;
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
