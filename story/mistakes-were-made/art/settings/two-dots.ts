import { at, fill, oval, stroke } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import OCTAVIO from '../../../art/looks/octavio.ts';
import { penFor } from '../../../art/props/close-figures.ts';
import { paintCloseHand } from '../../../art/props/close-hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { piece } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#584484', (ctx) =>
  at(ctx, -58, 56, { angle: -0.75, scale: 1.7 }, () => {
    paintCloseHand(penFor(ctx, { color: GOLD, from: 'left' }), OCTAVIO.skin, 'spread');
    piece(ctx, 'M-160-26L2-21V21L-160 30z', OCTAVIO.outfit.cloth, 5, () =>
      stroke(ctx, 'M-2-22v44', OCTAVIO.outfit.trim, 5),
    );
    for (const y of [-7, 7]) fill(ctx, oval(34, y, 2.8, 2.2), '#1c1448');
  }),
);
