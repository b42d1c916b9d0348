import { at, fill, glow, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { AMBER, SILVER } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';

const PRINT =
  'M-15 18Q-22 6-30 0q0-8 8-4l8 6-6-24q4-7 8-1l6 18-1-26q5-6 8 0l1 26 7-22q6-4 7 3l-5 23 11-14q6 0 4 6L16 14Q2 28-15 18z';

export default closeUp('wood', '#6c4468', (ctx, { writing }) => {
  sheet(ctx, deckle(190, 170, 1), '#484090', () => {
    glow(ctx, 0, -20, 110, AMBER, 0.7);
    at(ctx, 0, -28, { scale: 1.4, angle: -0.15 }, () => {
      stroke(ctx, PRINT, SILVER, 4);
      stroke(ctx, PRINT, '#8c6880', 2);
      fill(ctx, PRINT, '#e8b060');
    });
    write(ctx, writing.quoted, HANDS.elara, { x: -80, y: 18, width: 160, height: 58 }, { color: '#f4f8ff' });
  });
});
