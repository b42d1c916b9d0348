import { across, fill, repeat, stroke, wash } from '#art/brush.ts';
import { fade, INK, LAVENDER } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT } from '#art/types.ts';

/** Lays tiles from `top` to the foot of the picture, spreading toward the viewer from the point above x = `vanish`. */
function layTiles(ctx: Ctx, frame: Frame, top: number, width: number, rows: number, vanish: number): void {
  const point = (x: number, row: number): string => {
    const near = (row / rows) ** 1.6;
    return `${vanish + (x - vanish) * (1 + near * 1.8)} ${top + (HEIGHT - top) * near}`;
  };
  repeat(rows, (row) =>
    across(frame, width, (column) => {
      const x = column - (rows > 4 ? ((row % 2) * width) / 2 : 0);
      const tile = `M${point(x, row)}L${point(x + width, row)} ${point(x + width, row + 1)} ${point(x, row + 1)}z`;
      const tone = frame.random.between(-0.16, 0.07);
      fill(ctx, tile, fade(tone < 0 ? INK : LAVENDER, Math.abs(tone)));
      stroke(ctx, tile, fade(INK, 0.2), 1 + row / rows);
    }),
  );
  wash(ctx, frame, top, top + 26, fade(INK, 0.35), fade(INK, 0));
}

export function flagFloor(ctx: Ctx, frame: Frame, top: number, far: string, near: string, vanish = 0): void {
  wash(ctx, frame, top, HEIGHT, far, near);
  layTiles(ctx, frame, top, 84, 9, vanish);
}

export function boardFloor(ctx: Ctx, frame: Frame, top: number, far: string, near: string, vanish = 0): void {
  wash(ctx, frame, top, HEIGHT, far, near);
  layTiles(ctx, frame, top, 34, 1, vanish);
}
