import { at, slab } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, PEWTER, plank, wire } from '../../../art/things/parts/solids.ts';
import { flowerpot, sieve, trowel } from '../props/garden-things.ts';
import { wateringCan } from '../props/glasshouse-clues.ts';

/** Elara's four tools, too small here to give anything away. */
export default function paint(ctx: Ctx): void {
  plank(ctx, slab(-94, -66, 188, 132, 6), '#68506c');
  wire(ctx, 'M-70-52v26M-28-54v14M26-52V4M68-52v20', CREAM, 1.4);
  at(ctx, -70, 10, { scale: 0.44 }, () => trowel(ctx));
  at(ctx, -28, -18, { scale: 0.3 }, () => sieve(ctx));
  at(ctx, 20, 30, { scale: 0.4 }, () => wateringCan(ctx));
  at(ctx, 68, -14, { scale: 0.26, angle: -1.2 }, () => flowerpot(ctx));
  for (const x of [-70, -28, 26, 68]) bead(ctx, x, -54, 3.4, PEWTER);
}
