import { at } from '#art/brush.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { crease } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#305058', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: 0.03 }, () => {
    writtenSheet(ctx, writing.words, HANDS.print, [180, 196]);
    crease(ctx, 'M-88 2H88');
  });
});
