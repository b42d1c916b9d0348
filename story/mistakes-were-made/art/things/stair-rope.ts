import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { ropeOnHook, wallPatch, waxRun } from '../props/stair-clues.ts';

/** Dunstan's rope, tied over the wax. */
export default function paint(ctx: Ctx): void {
  wallPatch(ctx);
  waxRun(ctx, -24, -90, 78, 18);
  at(ctx, 4, -8, {}, () => ropeOnHook(ctx));
}
