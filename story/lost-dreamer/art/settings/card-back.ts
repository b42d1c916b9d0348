import { at, stroke } from '#art/brush.ts';
import { INK, LAVENDER } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { penFor } from '../../../art/props/close-figures.ts';
import { paintCloseHand } from '../../../art/props/close-hands.ts';
import { closeUp, writtenSheet } from '../../../art/props/close-up.ts';

export default closeUp('stone', '#302468', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: -0.04 }, () =>
    writtenSheet(ctx, writing.quoted, { ...HANDS.print, color: INK }, [196, 150], '#d8d4e4'),
  );
  at(ctx, 132, 122, { angle: -2.3, scale: 0.8 }, () => {
    stroke(ctx, 'M-200 0H0', INK, 36);
    paintCloseHand(penFor(ctx, { color: LAVENDER, from: 'left' }), '#140c24', 'point');
  });
});
