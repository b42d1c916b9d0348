import type { Ctx } from '#art/types.ts';
import { crockery } from '../props/kitchen-things.ts';

/** The dresser: of four cups, only the supper one has six sides. */
export default function paint(ctx: Ctx): void {
  crockery(ctx);
}
