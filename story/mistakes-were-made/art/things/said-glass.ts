import { at, fill, slab, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';
import { testimony } from '../../../art/things/parts/testimony.ts';
import { CRACKS, HOLE } from '../props/glasshouse-clues.ts';

/** What was said in the greenhouse, under a sketch of the broken pane. */
export default function paint(ctx: Ctx): void {
  testimony(ctx, 0.05, '#c8e8cc', ['#286878', '#689848', '#38b098', '#b060c8'], () => {
    const pane = slab(-50, -42, 100, 84);
    piece(ctx, pane, '#183068');
    at(ctx, 0, 0, { scale: 0.46 }, () => {
      fill(ctx, HOLE, '#e4f0ff');
      stroke(ctx, CRACKS, '#e4f0ff', 2.5);
    });
    wire(ctx, pane, '#486878', 4);
  });
}
