import { at, fill } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { flowerpot } from '../props/garden-things.ts';

/** Elara's flowerpot, which has only one hole. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -1.25 }, () => {
    // The shadow under the rim.
    fill(ctx, 'M42-64H50L60 0 50 64H42z', '#884830');
    flowerpot(ctx);
  });
}
