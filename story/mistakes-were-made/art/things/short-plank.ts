import { at, slab } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { plank } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: 0.3 }, () => plank(ctx, slab(-26, -92, 52, 184), '#d8a870'));
}
