import { fill, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** The porter's two sticks, and what he rubs on his knees. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  wire(ctx, 'M-70 88L-44-62c6-30-36-36-40-8', WOOD, 9);
  wire(ctx, 'M-26 88L-22-68c0-28 36-28 36-4', '#c08858', 9);
  for (const x of [-70, -26]) piece(ctx, slab(x - 6, 80, 12, 12, 4), '#40305c', 2);
  piece(ctx, slab(36, -54, 20, 20, 4), '#d8a878', 3);
  piece(ctx, 'M32-38H60V-20Q90-12 90 12V82q0 8-8 8H10q-8 0-8-8V12Q2-12 32-20z', '#a8642c', 8, () =>
    fill(ctx, slab(0, 72, 92, 20), '#502410'),
  );
  stroke(ctx, 'M12 10q0-14 16-20', fade(CREAM, 0.7), 3);
  sheet(ctx, slab(9, 16, 74, 50, 4), PAPER, () =>
    write(ctx, writing.label, HANDS.print, { x: 13, y: 20, width: 66, height: 42 }),
  );
}
