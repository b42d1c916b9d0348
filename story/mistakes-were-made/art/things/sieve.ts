import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { sieve } from '../props/garden-things.ts';

/** Elara's sieve, whose holes are square. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 1.08 }, () => sieve(ctx));
}
