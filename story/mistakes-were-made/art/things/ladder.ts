import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { ladder } from '../props/garden-things.ts';

/** Dunstan's ladder and net. */
export default function paint(ctx: Ctx): void {
  at(ctx, -10, 0, {}, () => ladder(ctx, 176));
}
