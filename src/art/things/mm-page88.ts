import { at } from '../brush.ts';
import { eightyEight } from '../props/kettle-clues.ts';
import type { Ctx } from '../types.ts';

/** The page of the experiment, with one mark on it that is not Octavio's. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 1.04, angle: -0.05 }, () => eightyEight(ctx));
}
