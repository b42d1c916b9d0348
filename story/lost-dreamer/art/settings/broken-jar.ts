import { at, fill, haze, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, GOLD } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { wire } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#28386c', (ctx, { writing }) => {
  haze(ctx, 0, 30, 110, 80, '#9cc8f8', 0.5);
  const glass = (shape: string): void => {
    fill(ctx, shape, fade('#9cc8f8', 0.4));
    wire(ctx, shape, '#c4dcff', 1.8);
  };
  glass('M-40 20l12 16 10-24 14 26 14-18 10 16 20-22V62Q40 78 0 78T-40 62z');
  for (const [x, y, angle] of [
    [-74, 66, 0.4],
    [68, 70, 2],
    [-58, 22, 1.2],
    [62, 14, 3.4],
    [92, 48, 5],
    [-20, 92, 4],
    [18, -6, 2.6],
  ] as const)
    at(ctx, x, y, { angle }, () => glass('M-10 6L-2-12 12 2 3 4z'));
  for (const [words, x, y, angle] of [
    [writing.first, -8, -70, -0.1],
    [writing.second, -54, -26, 0.3],
    [writing.third, 54, -34, -0.3],
  ] as const) {
    stroke(ctx, `M0 30Q${x * 0.2} ${y * 0.2} ${x * 0.8} ${y + 16}`, fade(GOLD, 0.5), 1);
    write(ctx, words, HANDS.wren, { x: x - 46, y: y - 14, width: 92, height: 28 }, { color: GOLD, angle });
  }
});
