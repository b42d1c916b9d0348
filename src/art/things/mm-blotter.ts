import { at } from '../brush.ts';
import { blotter } from '../props/marking-clues.ts';
import type { Ctx } from '../types.ts';

/** The staff room blotter, used once. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -0.1 }, () => blotter(ctx));
}
