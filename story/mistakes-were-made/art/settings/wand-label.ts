import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { WOOD, wire } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#485080', (ctx, { writing }) => {
  wire(ctx, 'M-108 6L104-84', WOOD, 9);
  wire(ctx, 'M-44-21Q-84-6-78 36', CREAM, 1.4);
  at(ctx, 4, 40, { angle: 0.05 }, () => writtenSheet(ctx, writing.words, HANDS.ilyra, [176, 76]));
});
