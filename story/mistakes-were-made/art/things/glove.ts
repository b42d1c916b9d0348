import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { glove } from '../props/garden-things.ts';

/** Cassian's glove, which has been in the treacle. */
export default function paint(ctx: Ctx): void {
  at(ctx, 4, 0, { angle: 0.15 }, () => glove(ctx));
}
