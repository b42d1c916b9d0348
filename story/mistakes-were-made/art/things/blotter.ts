import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { blotter } from '../props/marking-clues.ts';

/** The staff room blotter, used once. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -0.1 }, () => blotter(ctx));
}
