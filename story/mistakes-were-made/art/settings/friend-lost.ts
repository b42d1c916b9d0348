import { at } from '#art/brush.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { PAPER, pencil } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#585468', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: -0.05 }, () => writtenSheet(ctx, writing.words, HANDS.octavio, [150, 164], PAPER));
  pencil(ctx, -10, 62, -0.2);
});
