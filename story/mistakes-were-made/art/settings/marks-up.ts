import { slab } from '#art/brush.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { bead, piece, plank } from '../../../art/things/parts/solids.ts';
import { markList } from '../props/marking-clues.ts';

export default closeUp('stone', '#584484', (ctx, { writing }) => {
  plank(ctx, slab(-112, -106, 224, 212, 6));
  piece(ctx, slab(-104, -99, 208, 198, 4), '#20785c', 2);
  markList(ctx, writing);
  bead(ctx, 0, -88, 4);
});
