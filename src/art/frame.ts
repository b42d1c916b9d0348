import { seeded } from './random.ts';
import { type Ctx, type Frame, HEIGHT, type Magic, NARROWEST } from './types.ts';

export interface Size {
  width: number;
  height: number;
}

/** A picture narrower than 4:5 is composed at 4:5 and loses its sides. */
export function frameFor(size: Size, magic: Magic, seed: string, scenery: readonly string[] = []): Frame {
  const width = HEIGHT * Math.max(NARROWEST, size.width / size.height);
  return { left: -width / 2, right: width / 2, width, magic, scenery, random: seeded(seed) };
}

/** Runs `draw` in picture units on a canvas of this many pixels. */
export function inUnits(ctx: Ctx, size: Size, draw: () => void): void {
  ctx.save();
  ctx.translate(size.width / 2, 0);
  ctx.scale(size.height / HEIGHT, size.height / HEIGHT);
  draw();
  ctx.restore();
}
