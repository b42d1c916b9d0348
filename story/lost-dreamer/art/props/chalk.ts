/** Drawing as a child does, in chalk on slate. */
import { at, fill, path, repeat, type Shape, stroke, within } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Area, Ctx, Random } from '#art/types.ts';

export const SLATE = '#141236';
export const WHITE_CHALK = '#f0ecff';

/** Goes over a line three times, never quite in the same place, and breaks it as chalk breaks. */
export function chalk(ctx: Ctx, random: Random, line: Shape, color: string, width = 4): void {
  const shape = path(line);
  const slip = width * 0.45;
  repeat(3, (pass) =>
    at(ctx, random.between(-slip, slip), random.between(-slip, slip), {}, () => {
      if (pass) ctx.setLineDash([random.between(8, 30), 2, random.between(1, 9), 3].map((length) => length * width));
      stroke(ctx, shape, fade(color, 0.7 - pass * 0.1), width / (1 + pass * 0.7));
    }),
  );
}

/** Colors in a shape that lies within `area`: rubbed with the chalk's side, then scribbled over with its end. */
export function colorIn(ctx: Ctx, random: Random, shape: Shape, area: Area, color: string, strength: number): void {
  const { x, y, width, height } = area;
  const gap = Math.min(13, 2 + Math.min(width, height) / 30);
  fill(ctx, shape, SLATE);
  fill(ctx, shape, fade(color, strength * 0.6));
  within(ctx, shape, () =>
    repeat(2, (pass) => {
      const lean = height * (0.3 + pass * 0.16);
      let zigzag = `M${x - lean} ${y + height}`;
      for (let foot = x - lean; foot < x + width; foot += gap * random.between(0.6, 2.2))
        zigzag += `L${foot + lean + random() * gap * 2} ${y}L${foot} ${y + height}`;
      stroke(ctx, zigzag, fade(color, strength * 0.36), gap * (0.36 - pass * 0.18));
    }),
  );
}

/** The slate's tooth, which shows through everything drawn on it. */
export function paintTooth(ctx: Ctx, random: Random, { x, y, width, height }: Area): void {
  for (const [color, spacing] of [
    [fade(SLATE, 0.34), 150],
    [fade(WHITE_CHALK, 0.16), 700],
  ] as const) {
    ctx.fillStyle = color;
    repeat(Math.round((width * height) / spacing), () =>
      ctx.fillRect(x + random() * width, y + random() * height, 0.5 + random() * 1.6, 0.5 + random()),
    );
  }
}
