import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { paintKey } from '../props/key.ts';

export default function paint(ctx: Ctx): void {
  at(ctx, 0, 62, { scale: 1.5, angle: Math.PI }, () => paintKey(ctx, 0, '#a85428'));
}
