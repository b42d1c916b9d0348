import { at, fill, slab, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { frostPatch, shards } from '../props/garden-things.ts';
import { CRACKS, HOLE } from '../props/glasshouse-clues.ts';

/** The glass, all of it outside the wall. */
export default function paint(ctx: Ctx): void {
  frostPatch(ctx, () => {
    fill(ctx, slab(-94, -90, 188, 66, 0), '#284c80');
    at(ctx, 0, -58, { scale: 0.36, scaleY: 0.36 }, () => {
      fill(ctx, HOLE, '#101028');
      stroke(ctx, HOLE + CRACKS, '#ffffff', 4);
    });
    wire(ctx, 'M-94-26H94M-36-90v64M36-90v64', '#485878', 6);
    at(ctx, 0, 16, { scale: 1.15, scaleY: 0.95 }, () => shards(ctx));
  });
}
