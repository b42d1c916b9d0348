import { at, oval, repeat, slab, stroke, wash, within } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT } from '#art/types.ts';

interface Water {
  top: number;
  far: string;
  near: string;
  glint: string;
}

/** Still water from `top` down. It shows upside down whatever `reflect` draws above that line. */
export function paintWater(ctx: Ctx, frame: Frame, { top, far, near, glint }: Water, reflect?: () => void): void {
  const { random, left, right, width } = frame;
  wash(ctx, frame, top, HEIGHT, far, near);
  if (reflect) within(ctx, slab(left, top, width, HEIGHT, 0), () => at(ctx, 0, top * 2, { scaleY: -1 }, reflect));
  wash(ctx, frame, top, HEIGHT, fade(far, 0.3), fade(near, 0.6), fade(near, 0.95));
  repeat(Math.round(width / 9), (index) => {
    const depth = random() ** 1.7;
    const line = `M${random.between(left - 60, right)} ${top + depth * (HEIGHT - top)}h${random.between(14, 60) + depth * 110}`;
    stroke(ctx, line, index % 2 ? fade(glint, 0.26 * (1 - depth)) : fade(far, 0.3 * (1 - depth)), 1 + depth * 3);
  });
}

/** Rings spreading from something that stands in water. */
export function paintRipples(ctx: Ctx, x: number, y: number, radius: number, color: string): void {
  repeat(4, (_, share) => {
    const reach = radius * (0.4 + 0.6 * share ** 1.3);
    stroke(ctx, oval(x, y, reach, reach * 0.16), fade(color, 0.45 - share * 0.35), 1.6);
  });
}
