import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { frostPatch, hollow } from '../props/garden-things.ts';

/** The dent where the can landed, and the print of its head. */
export default function paint(ctx: Ctx): void {
  frostPatch(ctx, () => at(ctx, 0, 0, { scale: 1.06 }, () => hollow(ctx)));
}
