import { at } from '#art/brush.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';
import paintCard from '../things/matrons-card.ts';

export default closeUp('stone', '#485098', (ctx, { magic, writing }) => {
  at(ctx, 46, -34, { scale: 0.72 }, () => paintCard(ctx, magic, writing));
  at(ctx, -44, 54, { angle: 0.05 }, () => writtenSheet(ctx, writing.quoted, HANDS.script, [128, 88], '#fce4ec'));
});
