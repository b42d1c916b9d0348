import { at, fill, linear, oval, repeat, type Shape, slab, sparkle, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, mix, ROSE } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { paintWriting } from '../../props/scribble.ts';
import { BRASS, piece, wire } from './solids.ts';

export const PAPER = '#f8e8c6';
export const GREEN_INK = '#12805a';
export const DARK_INK = '#3a2a68';
export const RED_INK = '#c4344e';

/** The outline of a sheet around (0, 0), bowed a little, its edges worn by `wear`. */
export function deckle(width: number, height: number, wear = 0.5): string {
  const random = seeded(`${width}x${height}`);
  const points: string[] = [];
  for (const [fromX, fromY, toX, toY] of [
    [-1, -1, 1, -1],
    [1, -1, 1, 1],
    [1, 1, -1, 1],
    [-1, 1, -1, -1],
  ] as const)
    repeat(22, (step) => {
      const [x, y] = [fromX + ((toX - fromX) * step) / 22, fromY + ((toY - fromY) * step) / 22];
      const [slipX, slipY] = [random.between(-wear, wear), random.between(-wear, wear)];
      points.push(
        `${(x * width) / 2 + Math.sin(y * 2.4) * 1.8 + slipX} ${(y * height) / 2 + Math.cos(x * 2) * 1.4 + slipY}`,
      );
    });
  return `M${points.join('L')}z`;
}

/** Paper that has browned at its edges. `draw` writes on it. */
export function sheet(ctx: Ctx, shape: Shape, color = PAPER, draw?: () => void): void {
  piece(ctx, shape, color, 1, () => {
    for (const width of [3, 6, 9, 12, 16, 20, 25]) stroke(ctx, shape, fade('#a8603c', 0.028), width);
    draw?.();
  });
}

export function handwriting(
  ctx: Ctx,
  x: number,
  y: number,
  width: number,
  lines: number,
  color = DARK_INK,
  spacing = 11,
): void {
  const area = { x, y: y - spacing, width, height: lines * spacing + 1 };
  paintWriting(ctx, seeded(`${x} ${y} ${width}`), area, spacing, color);
}

/** Lines of type, as dashes a word long. */
export function print(
  ctx: Ctx,
  x: number,
  y: number,
  width: number,
  lines: number,
  color = DARK_INK,
  spacing = 7,
): void {
  const random = seeded(`${x} ${y}`);
  ctx.save();
  repeat(lines, (line) => {
    ctx.setLineDash(Array.from({ length: 12 }, (_, index) => spacing * (index % 2 ? 0.65 : random.between(0.4, 2))));
    const length = line > 0 && line === lines - 1 ? width * 0.6 : width;
    stroke(ctx, `M${x} ${y + line * spacing}h${length}`, fade(color, 0.75), spacing * 0.24);
  });
  ctx.restore();
}

export function crease(ctx: Ctx, shape: Shape): void {
  stroke(ctx, shape, fade(DARK_INK, 0.06), 6);
  stroke(ctx, shape, fade(DARK_INK, 0.25), 0.6);
  at(ctx, 0.6, 0.8, {}, () => stroke(ctx, shape, fade(CREAM, 0.7), 0.6));
}

/** A stain, with the tide marks that it left as it dried. */
export function stain(ctx: Ctx, x: number, y: number, radius: number, color: string): void {
  const blot = 'M-28-8Q-32-26-12-24Q2-36 14-24Q34-24 28-4Q38 14 18 20Q8 36-8 25Q-32 28-26 8Q-34 0-28-8z';
  repeat(3, (ring) =>
    at(ctx, x, y, { scale: (radius / 30) * (1 - ring * 0.26), angle: ring * 2 }, () => {
      fill(ctx, blot, fade(color, 0.3));
      stroke(ctx, blot, fade(color, 0.45), 0.8);
    }),
  );
}

export function seal(ctx: Ctx, x: number, y: number, radius: number, color = '#f0b444'): void {
  at(ctx, x, y, { scale: radius / 20 }, () => {
    piece(ctx, 'M-19-6Q-20-17-8-18Q0-24 9-18Q21-16 19-4Q24 6 16 13Q12 23 1 20Q-10 23-15 14Q-24 6-19-6z', color, 3);
    wire(ctx, oval(0, 0, 13.5), color, 2);
    piece(ctx, sparkle(0, 0, 11), mix(color, CREAM, 0.55));
  });
}

/** Ilyra's signature, whose tail curls back beneath it. Rubbing leaves only the tail. */
export function signature(ctx: Ctx, x: number, y: number, scale: number, isRubbed = false): void {
  at(ctx, x, y, { scale }, () => {
    const name =
      'M-34 0C-14-8-16-30-24-20S-22 6-14-2C-2-22-14-22-10-3Q-7 3-3-7Q-3 4 4-7M6-2q4-2 4-8q2 3 6 1q-3 10 3 7c-2-8 8-9 8-6c-9 0-7 11-1 3q1 6 7 1';
    if (!isRubbed) stroke(ctx, name, GREEN_INK, 1.7);
    fill(ctx, 'M4-7C12 16-8 22-28 15C-44 10-48 22-38 22C-52 26-48 5-27 12C-8 17 8 14 4-7z', GREEN_INK);
  });
}

export function envelope(ctx: Ctx, color: string, draw?: () => void): void {
  sheet(ctx, deckle(160, 108, 0.2), color, () => {
    crease(ctx, 'M-80 54L-22-10M80 54L22-10');
    draw?.();
  });
}

/** A quill 120 long, its nib at the origin and its tip straight up. */
export function quill(ctx: Ctx, x: number, y: number, angle: number, color: string, scale = 1): void {
  at(ctx, x, y, { angle, scale }, () => {
    piece(ctx, 'M0-28Q-14-38-14-58l7 5-8-13Q-12-102 14-120Q22-96 18-76l-7 6 6-1Q15-44 0-28z', color, 4, () =>
      repeat(17, (barb) =>
        stroke(ctx, `M-18 ${-46 - barb * 5}l${18 + barb * 0.4} 14l20-14`, fade(DARK_INK, 0.22), 0.5),
      ),
    );
    wire(ctx, 'M0-10Q-1-70 12-114', CREAM, 1.8);
    piece(ctx, 'M0 2L-3.4-9-2-18h4L3.4-9z', BRASS);
  });
}

/** A pencil 110 long, its point at the origin and its end to the right. */
export function pencil(ctx: Ctx, x: number, y: number, angle: number, scale = 1): void {
  at(ctx, x, y, { angle, scale }, () => {
    piece(ctx, 'M0 0L20-6H30V6H20z', '#f0c898', 2);
    fill(ctx, 'M0 0L7-2.1V2.1z', DARK_INK);
    piece(ctx, slab(94, -6, 16, 12, 4), ROSE, 3);
    piece(ctx, 'M20-6H96V6H20q4-2 0-4q4-2 0-4q4-2 0-4z', '#e0504e', 3, () =>
      stroke(ctx, 'M22-2H96M22 2H96', fade(GOLD, 0.6), 0.6),
    );
    piece(ctx, slab(91, -6.4, 10, 12.8, 1), BRASS, 3);
  });
}

/** A luggage label 70 long, with its eye at the origin. */
export function tag(ctx: Ctx, x: number, y: number, angle: number, scale = 1): void {
  at(ctx, x, y, { angle, scale }, () => {
    sheet(ctx, 'M-8-8L4-19Q34-17 62-19Q64 0 62 19Q34 21 4 19L-8 8z', PAPER, () =>
      handwriting(ctx, 9, -7, 50, 3, DARK_INK, 9),
    );
    fill(ctx, oval(0, 0, 2.6), DARK_INK);
    wire(ctx, oval(0, 0, 3.6), BRASS, 1.8);
  });
}

/** What the moths have left of a `tag`. */
export function eatenTag(ctx: Ctx, x: number, y: number, angle: number): void {
  const bitten = 'M-8-8L4-19Q24-18 44-19a6 6 0 0 0-3 11a7 7 0 0 0-5 12a6 6 0 0 0-8 8a6 6 0 0 0-6 8L4 19L-8 8z';
  at(ctx, x, y, { angle }, () => {
    sheet(ctx, bitten, PAPER, () => handwriting(ctx, 9, -7, 50, 3, DARK_INK, 9));
    fill(ctx, oval(0, 0, 2.6), DARK_INK);
    wire(ctx, oval(0, 0, 3.6), BRASS, 1.8);
  });
}

/** A book lying open, 172 by 124. `draw` writes on its pages. */
export function openBook(ctx: Ctx, cover: string, draw: () => void): void {
  const pages = 'M0-48Q-34-66-76-54L-80 48Q-36 38 0 54Q36 38 80 48L76-54Q34-66 0-48z';
  piece(ctx, 'M-83-48H83L87 58Q40 56 10 61Q0 67-10 61Q-40 56-87 58z', cover, 3);
  for (const drop of [5, 2.5])
    at(ctx, 0, drop, { scale: 1 + drop / 160, scaleY: 1 }, () => piece(ctx, pages, '#dcc0a0'));
  sheet(ctx, pages, PAPER, () => {
    fill(
      ctx,
      slab(-22, -70, 44, 140),
      linear(ctx, -22, 0, 22, 0, ...[0, 0.08, 0.42, 0.14, 0].map((alpha) => fade(DARK_INK, alpha))),
    );
    draw();
  });
}

/** A boot's print, 20 long, pointing up. */
export function footprint(ctx: Ctx, x: number, y: number, scale: number, angle: number, color: string): void {
  at(ctx, x, y, { scale, angle }, () => fill(ctx, 'M-3 3C-7-13 6-15 3 3zM-3 5h6v3a3 3 0 0 1-6 0z', color));
}
