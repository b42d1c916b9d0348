import { fill, repeat, type Shape, stroke, within } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, Frame } from '#art/types.ts';

export const BLANK = '#f4eef4';

/** A true sentence brings what has vanished back for a moment. */
export function isGone({ scenery }: Frame, fact: string): boolean {
  return scenery.includes(fact) && !scenery.includes('mmGlimpse');
}

/** Where a thing has vanished: its shape in bare paper, with a line to cut along. */
export function absence(ctx: Ctx, shape: Shape, line = 2, alpha = 0.3): void {
  fill(ctx, shape, fade(BLANK, alpha));
  within(ctx, shape, () => repeat(3, (ring) => stroke(ctx, shape, fade(BLANK, 0.1), line * (4 + ring * 5))));
  ctx.save();
  ctx.setLineDash([line * 2.5, line * 3.5]);
  stroke(ctx, shape, fade(BLANK, 0.85), line);
  ctx.restore();
}
