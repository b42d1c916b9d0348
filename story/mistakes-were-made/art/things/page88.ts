import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { eightyEight } from '../props/kettle-clues.ts';

/** The page of the experiment, with one mark on it that is not Octavio's. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 1.04, angle: -0.05 }, () => eightyEight(ctx));
}
