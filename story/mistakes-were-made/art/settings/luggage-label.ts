import { at } from '#art/brush.ts';
import { SILVER } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { PAPER } from '../../../art/things/parts/papers.ts';
import { bead, wire } from '../../../art/things/parts/solids.ts';

export default closeUp('wood', '#884838', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: 0.06 }, () => writtenSheet(ctx, writing.words, HANDS.plain, [184, 116], PAPER));
  bead(ctx, -86, -5, 3);
  wire(ctx, 'M-86-5C-130-20-110-90-260-110', SILVER, 1.2);
});
