import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { crease } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#782848', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: 0.06, scale: 1.5 }, () => {
    writtenSheet(ctx, writing.words, HANDS.script, [112, 104], CREAM);
    crease(ctx, 'M-55 0H55M0-51V51');
  });
});
