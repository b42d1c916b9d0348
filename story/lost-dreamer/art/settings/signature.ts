import { haze, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, GOLD } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { SEA_FOAM } from '../../../art/props/dream.ts';
import { DARK_INK, deckle, handwriting, PAPER, quill, RED_INK, sheet } from '../../../art/things/parts/papers.ts';

export default closeUp('wood', '#285858', (ctx, { writing }) => {
  sheet(ctx, deckle(200, 170), PAPER, () => {
    handwriting(ctx, -84, -60, 168, 3, fade(DARK_INK, 0.5), 14);
    stroke(ctx, 'M-88-16H88M-88 44H88', RED_INK, 0.8);
    haze(ctx, 0, 14, 100, 30, GOLD, 0.7);
    write(ctx, writing.name, HANDS.script, { x: -86, y: -12, width: 172, height: 54 }, { size: 40 });
  });
  quill(ctx, 84, 62, 0.35, SEA_FOAM);
});
