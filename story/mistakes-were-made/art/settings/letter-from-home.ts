import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';

export default closeUp('stone', '#584484', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: -0.04 }, () => writtenSheet(ctx, writing.words, HANDS.script, [190, 190], CREAM));
});
