import { at, fill, slab, sparkle, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, GOLD, SILVER } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#303c8c', (ctx, { writing }) => {
  for (const [x, words, cloth] of [
    [-68, writing.first, '#a02448'],
    [0, writing.second, '#34289c'],
    [68, writing.third, '#a02448'],
  ] as const)
    at(ctx, x, 0, {}, () => {
      piece(ctx, 'M-31-84h62q-3 80 1 164L0 58-32 80q4-84 1-164z', cloth, 4, () =>
        stroke(ctx, 'M-28-78h56V72L0 53-28 72z', fade(GOLD, 0.6), 0.8),
      );
      wire(ctx, 'M-33-84h66M-24-84v-40M24-84v-40', BRASS, 2);
      fill(ctx, sparkle(0, -58, 12), GOLD);
      if (x > 0) {
        stroke(ctx, 'M-22-36q3-9 6 0m6 0v-7m8 7q4-10 8 0m8 0l3-7M-18 30v7m9-7q4 10 8 0m9 0l4 7', SILVER, 1);
        piece(ctx, slab(-28, -36, 56, 66, 2), '#5c2878', 1);
        stroke(ctx, 'M-29-28h4m-4 16h4m-4 16h4m-4 16h4M25-28h4m-4 16h4m-4 16h4m-4 16h4', CREAM, 0.8);
      }
      write(ctx, words, HANDS.painted, { x: -25, y: -32, width: 50, height: 58 });
    });
});
