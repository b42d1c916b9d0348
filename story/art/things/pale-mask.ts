import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { paintMask } from '../props/hooded.ts';

export default function paint(ctx: Ctx): void {
  at(ctx, 0, -14, { scale: 2.1, angle: 0.12 }, () => paintMask(ctx));
}
