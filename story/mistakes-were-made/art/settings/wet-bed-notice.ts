import { at } from '#art/brush.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';

export default closeUp('wood', '#6c3c58', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: 0.1 }, () => writtenSheet(ctx, writing.words, HANDS.garrow, [140, 140], '#ffffff'));
});
