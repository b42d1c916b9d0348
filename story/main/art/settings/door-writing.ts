import { haze } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { INK } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';

export default closeUp('stone', '#7880c0', (ctx, { writing }) => {
  haze(ctx, 0, 0, 150, 110, '#b8c8ff', 0.9);
  write(ctx, writing.words, HANDS.daubed, { x: -94, y: -60, width: 188, height: 120 }, { color: INK, angle: -0.05 });
});
