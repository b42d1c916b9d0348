/** The emblem on a picture that is kept: a seal on a save, and a seal with the ending's name on an ending. */
import { at, fill, haze, linear, oval, repeat, slab, sparkle, stroke, TURN } from '../brush.ts';
import type { Size } from '../frame.ts';
import { write } from '../lettering.ts';
import { CREAM, fade, GOLD, INK, NAVY } from '../palette.ts';
import type { Ctx, Magic } from '../types.ts';
import { SCRIPT } from './letters.ts';

function paintSeal(ctx: Ctx, radius: number, { emblem, color }: Magic): void {
  haze(ctx, 0, 0, 1.5 * radius, 1.5 * radius, INK, 0.8);
  fill(ctx, oval(0, 0, radius), fade(NAVY, 0.94));
  haze(ctx, 0, 0, radius, radius, color, 0.2);
  stroke(ctx, oval(0, 0, radius), GOLD, 0.03 * radius);
  stroke(ctx, oval(0, 0, 0.93 * radius), fade(GOLD, 0.45), 0.012 * radius);
  repeat(4, (quarter) =>
    at(ctx, 0, 0, { angle: (quarter * TURN) / 4 }, () => fill(ctx, sparkle(0, -radius, 0.13 * radius), CREAM)),
  );
  emblem?.paint(ctx, 1.3 * radius);
}

export function paintPlate(ctx: Ctx, { width, height }: Size, magic: Magic, title?: string): void {
  const radius = (title ? 0.15 : 0.2) * height;
  const [x, y] = [1.25 * radius, height - 1.25 * radius];
  if (title) {
    const top = 0.74 * height;
    const left = magic.emblem ? x + 1.25 * radius : 0.05 * height;
    fill(ctx, slab(0, top, width, height - top, 0), linear(ctx, 0, top, 0, height, fade(INK, 0), fade(INK, 0.8), INK));
    const box = { x: left, y: 0.835 * height, width: width - left - 0.05 * height, height: 0.115 * height };
    write(ctx, title, { font: SCRIPT, color: CREAM }, box, { align: 'left' });
    const rule = linear(ctx, left, 0, width, 0, GOLD, fade(GOLD, 0));
    fill(ctx, slab(left, 0.96 * height, width - left, 0.003 * height, 0), rule);
  }
  if (magic.emblem) at(ctx, x, y, {}, () => paintSeal(ctx, radius, magic));
}
