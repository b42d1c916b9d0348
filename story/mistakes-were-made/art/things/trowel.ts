import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { trowel } from '../props/garden-things.ts';

/** Elara's trowel, bent on something long ago. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -0.5 }, () => trowel(ctx));
}
