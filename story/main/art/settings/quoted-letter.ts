import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { crease } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#7c4c50', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: -0.05 }, () => {
    writtenSheet(ctx, writing.quoted, HANDS.script, [200, 150], CREAM);
    crease(ctx, 'M-98 0H98');
  });
});
