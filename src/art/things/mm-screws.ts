import { at } from '../brush.ts';
import { drippingScrews } from '../props/stair-clues.ts';
import type { Ctx } from '../types.ts';
import { plank } from './parts/solids.ts';

/** Four screws, stood in a row to be easy to put back. */
export default function paint(ctx: Ctx): void {
  plank(ctx, 'M-94 68l6-26H88l6 26v10H-94z');
  at(ctx, 0, -4, { scaleY: 1.25 }, () => drippingScrews(ctx));
}
