import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';

export default closeUp('wood', '#8c5838', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: -0.08 }, () => writtenSheet(ctx, writing.words, HANDS.script, [180, 112], CREAM));
});
