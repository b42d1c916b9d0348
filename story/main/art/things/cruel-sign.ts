import { stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crease, deckle, GREEN_INK, PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { wire } from '../../../art/things/parts/solids.ts';

/** The stroke that crosses it out ends like the signature on the Starwood letter. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  wire(ctx, 'M-62-52q-14-16-4-34M62-52q14-12 8-28', CREAM, 2.5);
  sheet(ctx, deckle(176, 118, 1), PAPER, () => {
    crease(ctx, 'M-88-20L10 4L88-30M10 4L-6 60');
    write(ctx, writing.sign, HANDS.plain, { x: -74, y: -48, width: 148, height: 64 });
    stroke(ctx, 'M-76-30L70-22L-70-6L62 0C80 40 20 42-20 34q-20-4-10-12', GREEN_INK, 2.6);
  });
}
