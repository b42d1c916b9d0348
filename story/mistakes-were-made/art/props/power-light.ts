import { fill, haze, linear, oval, radial, type Shape, sparkle, stroke } from '#art/brush.ts';
import { fade, NAVY } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';

/** A patch of dusk with a few sparks, so that a power of any color shows against it. */
export function dusk(ctx: Ctx, magic: Magic, sky = NAVY): void {
  fill(ctx, oval(0, 0, 98), radial(ctx, 0, 0, 98, sky, sky, fade(sky, 0.9), fade(sky, 0)));
  haze(ctx, 0, 0, 96, 96, magic.color, 0.22);
  for (const [x, y, size] of [
    [-72, -52, 5],
    [64, -64, 7],
    [80, 34, 4],
    [-62, 62, 4],
  ] as const)
    fill(ctx, sparkle(x, y, size), magic.core);
}

/** A line drawn by Octavio's power. */
export function lightLine(ctx: Ctx, magic: Magic, shape: Shape, width = 2): void {
  stroke(ctx, shape, fade(magic.color, 0.16), width + 8);
  stroke(ctx, shape, fade(magic.color, 0.6), width + 2.5);
  stroke(ctx, shape, magic.core, width);
}

/** A solid made by Octavio's power. */
export function lightForm(ctx: Ctx, magic: Magic, shape: Shape, width = 2): void {
  fill(
    ctx,
    shape,
    linear(ctx, -60, -70, 60, 70, fade(magic.core, 0.6), fade(magic.color, 0.5), fade(magic.color, 0.25)),
  );
  lightLine(ctx, magic, shape, width);
}
