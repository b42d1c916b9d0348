import type { Ctx, Magic, Writing } from '#art/types.ts';
import { jamLift } from '../props/linen-clues.ts';

/** The top of the linen lift, which has not moved in years. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  jamLift(ctx, writing.label);
}
