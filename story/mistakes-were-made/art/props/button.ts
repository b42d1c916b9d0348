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
