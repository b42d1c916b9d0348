import { at, fill, glow, oval, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { EGG_CUP } from '../props/eggs.ts';
import { dusk } from '../props/power-light.ts';

/** The cup that vanished, which nobody had drawn on. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  at(ctx, -52, 22, { angle: 1.25, scale: 3.7 }, () => {
    fill(ctx, EGG_CUP, fade(magic.color, 0.5));
    for (const shape of [EGG_CUP, oval(0, -28, 16, 4)]) stroke(ctx, shape, magic.core, 0.9);
  });
  glow(ctx, 0, 0, 80, magic.color, 0.3);
}
