import { slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { deckle, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { PEWTER, piece, plank } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#485098', (ctx, { writing }) => {
  plank(ctx, slab(-96, -100, 192, 200, 8));
  sheet(ctx, deckle(174, 176), CREAM, () => {
    stroke(ctx, 'M-74-56l12-12 10 14 12-10 10 8H74', RED_INK, 1.6);
    write(ctx, writing.quoted, HANDS.plain, { x: -76, y: -44, width: 152, height: 124 }, { size: 20, align: 'left' });
  });
  piece(ctx, slab(-30, -104, 60, 22, 6), PEWTER, 3);
});
