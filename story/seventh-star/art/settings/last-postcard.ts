import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { harborCard } from '../../../art/things/parts/harbor.ts';
import { duckweed } from '../../../art/things/parts/solids.ts';

export default closeUp('wood', '#48407c', (ctx, { writing }) => {
  at(ctx, -14, -48, { angle: -0.1, scale: 0.9 }, () => harborCard(ctx, true));
  at(ctx, 10, 44, { angle: 0.05 }, () => writtenSheet(ctx, writing.quoted, HANDS.script, [176, 100], CREAM));
  duckweed(ctx, 84, 86, 9);
});
