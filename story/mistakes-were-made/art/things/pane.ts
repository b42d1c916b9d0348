import { at, fill, slab, stroke } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { FROST } from '../props/garden-things.ts';
import { CRACKS, HOLE } from '../props/glasshouse-clues.ts';

/** The hole, low in the wall and straight across from the seat. */
export default function paint(ctx: Ctx): void {
  piece(ctx, slab(-90, -92, 180, 128, 6), '#284c80', 2, () => {
    for (const x of [-70, -8, 52]) stroke(ctx, `M${x}-60l22-26M${x + 10}-22l16-20`, fade(SILVER, 0.3), 4);
    at(ctx, 0, 13, { scale: 0.33, scaleY: 0.3 }, () => {
      fill(ctx, HOLE, FROST);
      stroke(ctx, HOLE + CRACKS, '#ffffff', 4);
    });
  });
  wire(ctx, 'M-90-92H90V36H-90zM-30-92V36M30-92V36M-90-50H90M-90-8H90', '#485878', 5);
  wire(ctx, 'M-62 50V88M62 50V88', WOOD, 8);
  plank(ctx, 'M-68 38H68l10 16H-78z', '#a87858');
  piece(ctx, 'M-15 62H15l5 24h4v7H-24v-7h4z', '#cc7450', 4);
}
