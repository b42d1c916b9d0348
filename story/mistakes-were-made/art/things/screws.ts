import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { plank } from '../../../art/things/parts/solids.ts';
import { drippingScrews } from '../props/stair-clues.ts';

/** Four screws, stood in a row to be easy to put back. */
export default function paint(ctx: Ctx): void {
  plank(ctx, 'M-94 78l6-26H88l6 26v10H-94z');
  at(ctx, 0, 8, { scale: 1.05, scaleY: 1.2 }, () => drippingScrews(ctx));
}
