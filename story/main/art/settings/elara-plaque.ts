import { slab, sparkle } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { GOLD } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { piece } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#8c5c78', (ctx, { writing }) => {
  piece(ctx, sparkle(0, -62, 30), GOLD, 3);
  piece(ctx, slab(-98, -24, 196, 84, 8), '#4c3468', 4);
  write(ctx, writing.words, HANDS.painted, { x: -88, y: -16, width: 176, height: 68 });
});
