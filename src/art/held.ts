import { magicFor } from './magic.ts';
import type { Thing } from './thing.ts';
import type { Ctx } from './types.ts';

/** A thing in a hand is too small for its writing, and takes no color from the power. */
export function asHeld(thing: Thing | undefined): ((ctx: Ctx) => void) | undefined {
  return thing && ((ctx) => thing(ctx, magicFor(undefined), {}));
}
