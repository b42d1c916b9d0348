import { at, fill, slab, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { frostPatch, shards } from '../props/garden-things.ts';
import { CRACKS, HOLE } from '../props/glasshouse-clues.ts';

/** The glass, all of it outside the wall. */
export default function paint(ctx: Ctx): void {
  frostPatch(ctx, () => {
    fill(ctx, slab(-94, -90, 188, 48, 0), '#284c80');
    at(ctx, 0, -68, { scale: 0.32, scaleY: 0.26 }, () => {
      fill(ctx, HOLE, '#101028');
      stroke(ctx, HOLE + CRACKS, '#ffffff', 4);
    });
    wire(ctx, 'M-94-44H94M-32-90v46M32-90v46', '#485878', 6);
    at(ctx, 0, 4, {}, () => shards(ctx));
  });
}
