import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';

export default closeUp('stone', '#384078', (ctx, { writing }) => {
  at(ctx, 0, -8, { angle: 0.04 }, () => writtenSheet(ctx, writing.address, HANDS.script, [192, 132], CREAM));
  for (const [x, y, angle, faded] of [
    [-30, -54, -0.12, 0],
    [34, -50, 0.16, 0.4],
    [-26, 36, 0.1, 0.4],
    [26, 42, -0.08, 0],
  ] as const)
    write(
      ctx,
      writing.stamp,
      HANDS.print,
      { x: x - 54, y: y - 9, width: 108, height: 18 },
      { color: RED_INK, angle, faded },
    );
});
