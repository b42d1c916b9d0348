import type { Ctx } from '#art/types.ts';
import { crockery } from '../props/kitchen-things.ts';

/** The dresser: the cocoa mug has six sides, and the teacup is round. */
export default function paint(ctx: Ctx): void {
  crockery(ctx);
}
