import { at, fill, glow, oval, stroke } from '#art/brush.ts';
import { piece } from '#art/figures/pen.ts';
import { CREAM, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { penFor } from '../../../art/props/close-figures.ts';

/** Noll's yellow button, sewn on with silver. */
export function yellowButton(ctx: Ctx, x: number, y: number, radius: number): void {
  glow(ctx, x, y, radius * 4, GOLD, 0.35);
  at(ctx, x, y, { scale: radius / 25 }, () => {
    piece(penFor(ctx, { color: CREAM, from: 'left' }), oval(0, 0, 25), '#ffc22e', 5);
    for (const offX of [-7, 7]) for (const offY of [-7, 7]) fill(ctx, oval(offX, offY, 3.4), '#8a4c10');
    stroke(ctx, 'M-7-7L7 7M7-7L-7 7', SILVER, 2.4);
  });
}

/** Where a small boy in a bobble hat would be, 565 tall from his feet. */
export const CHILD =
  'M-18-520a25 25 0 1 1 36 0Q80-505 82-430q30-6 22 26q-6 16-26 12Q66-335 24-322Q74-312 88-260L112-160q-16 22-34 2L66-215L88-60H44V-16q30 0 26 16H12V-60H-12V0H-70q-4-16 26-16V-60H-88L-66-215L-78-158q-18 20-34-2L-88-260Q-74-312-24-322Q-66-335-78-392q-20 4-26-12q-8-32 22-26Q-80-505-18-520z';
