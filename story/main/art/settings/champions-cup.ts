import { fill, glow, oval, slab, sparkle, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { BRASS, glint, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

export default closeUp('wood', '#7c3c70', (ctx, { writing, magic }) => {
  glow(ctx, 0, -20, 150, magic.color, 0.6);
  wire(ctx, 'M-66-56C-124-66-108 10-44 8M66-56C124-66 108 10 44 8', BRASS, 8);
  piece(ctx, slab(-44, 72, 88, 20, 4), WOOD, 3);
  piece(ctx, 'M-76-78H76Q74 20 12 34Q6 60 34 74H-34Q-6 60-12 34Q-74 20-76-78z', '#f0b848', 10, () => {
    stroke(ctx, 'M-76-66Q0-56 76-66M-74-24Q0-12 74-24', '#a86428', 1.6);
    write(ctx, writing.power, HANDS.painted, { x: -64, y: -58, width: 128, height: 36 }, { color: '#58280c' });
    fill(ctx, sparkle(0, 6, 14), CREAM);
  });
  piece(ctx, oval(0, -78, 76, 9), '#a86428', 1);
  glint(ctx, -62, -76, 14);
});
