import { at, fill, repeat, slab, stroke, within } from '#art/brush.ts';
import { INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, PEWTER, piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { cobweb } from '../props/joinery.ts';
import { scrapCorner } from '../props/scrap-corner.ts';
import { hatch, pillow } from '../props/stair-clues.ts';

/** The cupboard door, with its padlock and its cobweb. */
export default function paint(ctx: Ctx): void {
  fill(ctx, slab(-84, -82, 150, 168), '#201838');
  for (const [x, y, angle] of [
    [-40, 62, 0.1],
    [24, 62, -0.1],
    [-8, 36, 0.05],
  ] as const)
    pillow(ctx, x, y, angle, 0.75);
  for (const x of [-38, 12]) at(ctx, x, -40, { scale: 0.5, alpha: 0.6 }, () => hatch(ctx, x < 0 ? 'chute' : 'lift'));
  within(ctx, slab(-84, -82, 150, 168), () =>
    repeat(8, (slat) => wire(ctx, `M${slat * 48 - 250} -84l170 170M${slat * 48 - 80} -84l-170 170`, '#b07858', 3.6)),
  );
  wire(ctx, slab(-84, -82, 148, 168), '#a06850', 11);
  plank(ctx, slab(72, -92, 22, 184), '#784450');
  wire(ctx, 'M52 26H86', '#585878', 8);
  wire(ctx, 'M60 46v-10a10 11 0 0 1 20 0v10', PEWTER, 4);
  piece(ctx, slab(54, 44, 32, 28, 5), BRASS, 4, () => stroke(ctx, 'M70 54v8', INK, 4));
  for (const _ of [0, 1]) at(ctx, 62, -42, {}, () => cobweb(ctx, 37, 4));
  scrapCorner(ctx, -58, 68, -0.25);
}
