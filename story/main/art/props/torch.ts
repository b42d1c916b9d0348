import { at, fill, glow, linear, stroke } from '#art/brush.ts';
import { AMBER, CREAM, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

/** An iron cresset whose fire rises from (x, y). */
export function paintTorch(ctx: Ctx, x: number, y: number, scale = 1): void {
  at(ctx, x, y, { scale }, () => {
    glow(ctx, 0, -30, 260, '#ff7a3a', 0.42);
    const fire = 'M-20 0C-40-30-14-40-20-66Q-8-58-6-48C-10-76 8-84 4-110C30-80 14-62 20-44q6-6 6-16C42-30 28-14 20 0z';
    fill(ctx, fire, linear(ctx, 0, -110, 0, 0, '#ff6a50', AMBER, GOLD));
    at(ctx, 0, 0, { scale: 0.58, flip: true }, () => fill(ctx, fire, CREAM));
    fill(
      ctx,
      'M-32-14l9 12 7-12 8 12 8-14 8 14 8-12 7 12 9-12Q28 24 7 30L4 110l-4 16-4-16-3-80Q-28 24-32-14z',
      '#1a0d28',
    );
    stroke(ctx, 'M-24 6h48M-9 36H9M-7 84H7', '#c47a4c', 3);
  });
}
