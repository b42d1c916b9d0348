import { at, fill, glow, haze, oval, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { AMBER, CREAM, fade, GOLD, INK, SILVER } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { jarShelf } from '../props/jar-shelf.ts';

export default jarShelf('#04182060', (ctx, { writing }) => {
  glow(ctx, 0, 0, 150, AMBER, 0.5);
  const glass = (shape: string): void => {
    fill(ctx, shape, fade('#9cc8f8', 0.4));
    wire(ctx, shape, '#c4dcff', 1.8);
  };
  haze(ctx, 0, 80, 70, 10, INK, 0.8);
  glass('M-40-4l7 26 13 6 3 20 17-6 12 12 9-20 19-8V62Q40 78 0 78T-40 62z');
  stroke(ctx, oval(0, 66, 34, 8), fade(SILVER, 0.5), 1.2);
  stroke(ctx, 'M-33 32v24', fade(CREAM, 0.8), 3);
  for (const [x, y, angle] of [
    [-74, 66, 0.4],
    [68, 70, 2],
    [-58, 22, 1.2],
    [62, 14, 3.4],
    [92, 48, 5],
    [-20, 92, 4],
    [18, -6, 2.6],
  ] as const)
    at(ctx, x, y, { angle }, () => glass(`M-13 6Q-10-8 ${angle * 2} -14L4-3 ${16 - angle * 2} 3 1 2z`));
  for (const [words, x, y, angle] of [
    [writing.first, -8, -70, -0.1],
    [writing.second, -54, -26, 0.3],
    [writing.third, 54, -34, -0.3],
  ] as const) {
    stroke(ctx, `M0 30Q${x * 0.2} ${y * 0.2} ${x * 0.8} ${y + 16}`, fade(GOLD, 0.5), 1);
    write(ctx, words, HANDS.wren, { x: x - 46, y: y - 14, width: 92, height: 28 }, { color: GOLD, angle });
  }
});
