import { at, slab } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, piece, plank, wire } from '../../../art/things/parts/solids.ts';

export default closeUp('wood', '#4c3450', (ctx, { writing }) => {
  for (const [y, words] of [
    [-58, writing.first],
    [0, writing.second],
    [58, writing.third],
  ] as const)
    at(ctx, 0, y, {}, () => {
      plank(ctx, slab(-96, -27, 192, 54, 4));
      piece(ctx, slab(-74, -21, 148, 28, 3), BRASS, 2);
      sheet(ctx, slab(-70, -18, 140, 22), PAPER, () =>
        write(ctx, words, HANDS.print, { x: -66, y: -16, width: 132, height: 18 }),
      );
      wire(ctx, 'M-16 13q16 16 32 0', BRASS, 3);
    });
});
