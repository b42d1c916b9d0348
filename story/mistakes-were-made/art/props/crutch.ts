import { fill, oval, stroke } from '#art/brush.ts';
import { CREAM, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
/** Noll's, 170 tall from its foot. He has drawn a face on it. */
export function paintCrutch(ctx: Ctx): void {
  const frame = 'M0 0V-56L-13-104V-160M0-56L13-104V-160M-13-104H13';
  stroke(ctx, frame, '#4a2a28', 9);
  stroke(ctx, frame, '#d8a868', 6);
  stroke(ctx, 'M-20-164Q0-156 20-164', CREAM, 12);
  fill(ctx, oval(0, -66, 12), '#e8c080');
  stroke(ctx, 'M-4-70v1M4-70v1M-5-63q5 5 10 0', INK, 2);
}
