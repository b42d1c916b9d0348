import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { SILVER } from '#art/palette.ts';
import { HANDS } from '../../../art/hands.ts';
import { closeUp } from '../../../art/props/close-up.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { bead, wire } from '../../../art/things/parts/solids.ts';

export default closeUp('stone', '#8c6494', (ctx, { writing }) => {
  at(ctx, 0, 0, { angle: -0.08 }, () => {
    sheet(ctx, 'M-100-22L-72-52H100V52H-72L-100 22z', PAPER, () =>
      write(ctx, writing.words, HANDS.script, { x: -64, y: -36, width: 154, height: 72 }),
    );
    bead(ctx, -82, 0, 6);
    wire(ctx, 'M-82 0C-130-20-60-110-10-84', SILVER, 1.6);
  });
});
