import { at, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { DARK_INK, deckle, PAPER, print, sheet } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#3c5c58', (ctx, { writing }) => {
  at(ctx, 6, 4, { angle: 0.08 }, () => sheet(ctx, deckle(176, 176), '#dcc8a8'));
  at(ctx, 0, 0, { angle: -0.03 }, () =>
    sheet(ctx, deckle(180, 180), PAPER, () => {
      write(ctx, writing.quoted, HANDS.print, { x: -78, y: -78, width: 156, height: 92 }, { size: 22 });
      stroke(ctx, 'M-78 22H78', DARK_INK, 0.8);
      print(ctx, -76, 34, 152, 6);
    }),
  );
});
