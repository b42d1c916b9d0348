import { at } from '#art/brush.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { bead } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#48409c', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: 0.04 }, () => {
    writtenSheet(ctx, writing.quoted, HANDS.plain, [184, 132]);
    bead(ctx, 0, -60, 5, RED_INK);
  });
});
