import { at } from '#art/brush.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#305058', (ctx, { writing }) => {
  for (const angle of [0.2, -0.14]) at(ctx, 0, 6, { angle }, () => sheet(ctx, deckle(170, 150)));
  writtenSheet(ctx, writing.quoted, HANDS.noll, [176, 150]);
});
