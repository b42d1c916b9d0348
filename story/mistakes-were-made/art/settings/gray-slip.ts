import { at } from '#art/brush.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#684850', (ctx, { writing }) => {
  at(ctx, 5, 6, { angle: 0.06 }, () => sheet(ctx, deckle(190, 120), '#a8a8b8'));
  at(ctx, 0, 0, { angle: -0.04 }, () => writtenSheet(ctx, writing.quoted, HANDS.garrow, [194, 124], '#d4d4dc'));
});
