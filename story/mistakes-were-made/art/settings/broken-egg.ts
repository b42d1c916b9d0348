import { at, glow, oval } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { eggCup } from '../props/eggs.ts';

export default closeUp('wood', '#6c5880', (ctx) => {
  glow(ctx, 0, 20, 150, GOLD, 0.3);
  piece(
    ctx,
    'M-84 40q-16-26 30-28q30-20 66-6q56-6 52 16q36 16 2 30q-14 22-64 14q-56 12-66-10q-30-2-20-16z',
    '#f0e8e0',
    3,
  );
  piece(ctx, oval(-12, 34, 22, 14), '#ffc020', 5);
  for (const [x, y, angle] of [
    [-62, 8, -0.6],
    [34, 48, 0.7],
  ] as const)
    at(ctx, x, y, { angle }, () => piece(ctx, 'M-22-14l8 8 7-10 8 10 8-10 6 9 7-7C26 26-26 26-22-14z', '#fff4e4', 4));
  at(ctx, 96, 4, { angle: -1.35, scale: 1.9 }, () => eggCup(ctx, 0, 0));
});
