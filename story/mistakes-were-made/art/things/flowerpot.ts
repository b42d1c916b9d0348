import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { flowerpot } from '../props/garden-things.ts';

/** Elara's flowerpot, which has only one hole. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -0.15 }, () => flowerpot(ctx));
}
