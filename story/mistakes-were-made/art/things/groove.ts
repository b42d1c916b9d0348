import { at, fill, slab } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { frostPatch, groove } from '../props/garden-things.ts';

/** The drag mark, with no footprint near it. */
export default function paint(ctx: Ctx): void {
  frostPatch(ctx, () => {
    at(ctx, 0, 4, {}, () => groove(ctx));
    fill(ctx, slab(-94, -90, 188, 22, 0), '#284c80');
    wire(ctx, 'M-94-68H94M-32-90v22M32-90v22', '#485878', 6);
  });
}
