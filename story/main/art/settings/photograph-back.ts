import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';

export default closeUp('wood', '#40583c', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: 0.04 }, () => writtenSheet(ctx, writing.words, HANDS.ilyra, [190, 134], CREAM));
});
