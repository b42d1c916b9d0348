import { at, stroke } from '#art/brush.ts';
import { fade, INK } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { PAPER } from '../../../art/things/parts/papers.ts';

export default closeUp('stone', '#282058', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: 0.1 }, () => writtenSheet(ctx, writing.words, HANDS.octavio, [140, 160], PAPER));
  stroke(ctx, 'M-60-50L-10-20 50-60M-10-20L8 30-56 56M8 30L58 48', fade(INK, 0.14), 0.8);
});
