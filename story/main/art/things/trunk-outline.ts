import { glow, stroke } from '#art/brush.ts';
import { GOLD, SILVER, VIOLET } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

export default function paint(ctx: Ctx): void {
  glow(ctx, 0, 0, 96, VIOLET, 0.7);
  ctx.setLineDash([1, 8]);
  stroke(ctx, 'M-80 54v-68q0-38 30-38H50q30 0 30 38V54zM-80-12H80M-44-52V54M44-52V54M-9-12v20H9v-20', SILVER, 4);
  ctx.setLineDash([]);
  stroke(ctx, 'M-80 46l16-12 6 10 14-14 8 8 14-10', GOLD, 3);
}
