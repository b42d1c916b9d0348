import type { Ctx } from '#art/types.ts';
import { shavingMirror } from '../props/kitchen-things.ts';

/** The shaving mirror, which shows only the door. */
export default function paint(ctx: Ctx): void {
  shavingMirror(ctx);
}
