import { at, fill, oval, slab, stroke } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { FROST } from '../props/garden-things.ts';
import { CRACKS, HOLE } from '../props/glasshouse-clues.ts';

/** The hole, low in the wall and straight across from the middle one of three seats. */
export default function paint(ctx: Ctx): void {
  piece(ctx, slab(-90, -92, 180, 128, 6), '#284c80', 2, () => {
    for (const x of [-70, -8, 52]) stroke(ctx, `M${x}-60l22-26M${x + 10}-22l16-20`, fade(SILVER, 0.3), 4);
    at(ctx, 0, 13, { scale: 0.33, scaleY: 0.3 }, () => {
      fill(ctx, HOLE, FROST);
      stroke(ctx, HOLE + CRACKS, '#ffffff', 4);
    });
  });
  wire(ctx, 'M-90-92H90V36H-90zM-30-92V36M30-92V36M-90-50H90M-90-8H90', '#485878', 5);
  wire(ctx, 'M-90 48V90M90 48V90', WOOD, 6);
  plank(ctx, 'M-88 38H88l8 14H-96z', '#a87858');
  wire(ctx, 'M-70 66l-6 26M-58 66v22M-46 66l6 26', '#d8a878', 4.5);
  piece(ctx, oval(-58, 65, 20, 6), '#e0b888', 2);
  piece(ctx, slab(38, 62, 40, 31, 1), '#c8a068', 2, () =>
    stroke(ctx, 'M38 72h40M38 82h40M44 62v31M72 62v31', '#785028', 1.6),
  );
  piece(ctx, 'M-15 62H15l5 24h4v7H-24v-7h4z', '#cc7450', 4);
}
