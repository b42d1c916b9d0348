import type { Ctx } from '#art/types.ts';
import { hammers } from '../props/kitchen-things.ts';

/** The piano at home, marked before the accident. */
export default function paint(ctx: Ctx): void {
  hammers(ctx, '#40304c', false);
}
