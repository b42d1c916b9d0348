import type { Ctx } from '#art/types.ts';
import { kitchenClock } from '../props/kitchen-things.ts';

/** The kitchen clock, which shows only the lamp and the curtains. */
export default function paint(ctx: Ctx): void {
  kitchenClock(ctx);
}
