import { at, stroke } from '#art/brush.ts';
import { lookFor } from '#art/figures/looks.ts';
import { write } from '#art/lettering.ts';
import { GOLD } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { penFor } from '../../../art/props/close-figures.ts';
import { paintCloseHand } from '../../../art/props/close-hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { piece } from '../../../art/things/parts/solids.ts';

export default closeUp('wood', '#a06858', (ctx) => {
  const { skin, outfit } = lookFor('octavio');
  at(ctx, -50, 70, { angle: -0.9, scale: 1.9 }, () => {
    paintCloseHand(penFor(ctx, { color: GOLD, from: 'left' }), skin, 'flat');
    piece(ctx, 'M4-24V24L-120 40V-40z', outfit.cloth, 4, () => stroke(ctx, 'M0-26V26', outfit.trim, 5));
    write(ctx, '42', HANDS.octavio, { x: 12, y: -15, width: 34, height: 30 }, { angle: 0.9 });
  });
});
