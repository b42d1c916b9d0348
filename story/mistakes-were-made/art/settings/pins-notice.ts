import { at, slab } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { RED_INK, stain } from '../../../art/things/parts/papers.ts';
import { piece, plank } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#584484', (ctx, { writing }) => {
  plank(ctx, slab(-104, -88, 208, 176, 6));
  piece(ctx, slab(-96, -80, 192, 160, 4), '#20785c', 2);
  at(ctx, 0, 0, { angle: 0.08 }, () => writtenSheet(ctx, writing.words, HANDS.plain, [140, 124], CREAM));
  for (const x of [-56, 64]) stain(ctx, x, x * 0.08 - 58, 11, RED_INK);
});
