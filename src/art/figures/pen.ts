/** The cut-paper strokes that figures are made of. */
import { at, fill, linear, path, radial, type Shape, stroke, within } from '../brush.ts';
import { fade, INK, mix } from '../palette.ts';
import type { Ctx, Image } from '../types.ts';

export type Point = readonly [x: number, y: number];

export interface Pen {
  ctx: Ctx;
  light: string;
  /** 1 when the light is ahead of the figure, -1 when it is behind. */
  side: number;
  /** The angle at which the piece will be pinned on, so that its light still falls from above. */
  pinned?: number;
  /** For a person who is a picture file. */
  picture?: Image;
  /** Paints what is held, within 100 units of the origin. */
  thing?: (ctx: Ctx) => void;
}

const SHEEN =
  'M-48 20Q-38 0-20-4L-18-9L-14-5Q0-8 12-6L15-10L18-5Q38-1 47 18L37 9L36 15L28 4L24 10L19 1L10 1L7 9L3 0L-8 1L-13 10L-15 2L-25 6L-31 15L-31 8z';

export const shaded = (color: string, share = 0.3): string => mix(color, '#2a1050', share);

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function step([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}

export function turned([x, y]: Point, angle: number): Point {
  return step(step([0, 0], angle, x), angle + Math.PI / 2, y);
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function heading(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** Adds a tapering, round-ended limb to a shape. Every part winds clockwise, so overlaps merge. */
export function limb(shape: Path2D, from: Point, to: Point, fromRadius: number, toRadius: number): Path2D {
  const across = heading(from, to) + Math.PI / 2;
  shape.moveTo(...step(from, across, fromRadius));
  shape.arc(...from, fromRadius, across, across + Math.PI);
  shape.arc(...to, toRadius, across - Math.PI, across);
  shape.closePath();
  return shape;
}

/** A cloud of `count` lobes, or of points when `bulge` is under 1: curls, fur, a tassel. */
export function tuft(x: number, y: number, radiusX: number, radiusY: number, count: number, bulge = 1.22): string {
  const rim = (lobe: number, reach: number): string => {
    const angle = ((lobe + 0.2 * Math.sin((lobe % count) * 2.4)) / count) * Math.PI * 2;
    return `${x + Math.cos(angle) * radiusX * reach} ${y + Math.sin(angle) * radiusY * reach}`;
  };
  const lobes = Array.from({ length: count }, (_, lobe) => `Q${rim(lobe + 0.5, bulge)} ${rim(lobe + 1, 1)}`);
  return `M${rim(0, 1)}${lobes.join('')}z`;
}

/** One piece of paper: an edge, a shadow beneath, shade `depth` wide away from the light and a rim toward it. */
export function piece(pen: Pen, shape: Shape, color: string, depth = 6, pattern?: () => void, shade?: string): void {
  const { ctx, light, side, pinned = 0 } = pen;
  const outline = path(shape);
  const dark = shade ?? shaded(color);
  const toward = (x: number, y: number): Point => turned([x * side, y], -pinned);
  const edge = mix(dark, INK, 0.45);
  const gleam = mix(mix(color, '#e8b4ff', 0.18), light, 0.42);
  const tones = [mix(color, dark, 0.25), color, mix(color, light, 0.1)];
  const rim = Math.min(2.2, depth / 2);
  const inner = toward(-rim, rim / 2);
  const paintBody = (): void =>
    at(ctx, ...toward(depth, -depth / 3), {}, () =>
      fill(ctx, outline, linear(ctx, ...toward(-60, 0), ...toward(70, 0), ...tones)),
    );
  // Chromium's clips have stairs, which show up close. A plain outline can do without one, and have the other inked over.
  const isPlain = typeof shape === 'string';
  at(ctx, ...toward(-1, 2.6), {}, () => fill(ctx, outline, '#2a083833'));
  stroke(ctx, outline, edge, 1.7);
  fill(ctx, outline, dark);
  within(ctx, outline, () => {
    if (isPlain) {
      paintBody();
      ctx.fillStyle = gleam;
      at(ctx, ...inner, {}, () => ctx.fill(new Path2D(`${shape}M-400-400H400V400H-400z`), 'evenodd'));
    } else {
      at(ctx, ...toward(1.2, -0.6), {}, () => fill(ctx, outline, gleam));
      at(ctx, ...inner, {}, () =>
        within(ctx, outline, () => {
          fill(ctx, outline, dark);
          at(ctx, -inner[0], -inner[1], {}, paintBody);
        }),
      );
    }
    pattern?.();
  });
  if (isPlain) stroke(ctx, outline, edge, 0.4);
}

export function flesh(pen: Pen, shape: Shape, skin: string, depth: number, pattern?: () => void): void {
  piece(pen, shape, skin, depth, pattern, mix(skin, '#8c2f55', 0.24));
}

/** Cloth with a band of trim along its edge, and creases. */
export function trimmed(pen: Pen, shape: string, color: string, trim: string, creases = ''): void {
  piece(pen, shape, color, 7, () => {
    if (creases) stroke(pen.ctx, creases, fade(shaded(color, 0.7), 0.5), 1.5);
    stroke(pen.ctx, shape, trim, 4);
  });
}

/** Hair parted into locks by `strands`, with a broken ring of sheen `crown` units above the head's middle. */
export function hair(pen: Pen, shape: Shape, color: string, sheen: string, strands: string, crown = 0): void {
  const { ctx, side } = pen;
  piece(pen, shape, color, 7, () => {
    stroke(ctx, strands, fade(sheen, 0.4), 1.3);
    if (!crown) return;
    const gleam = radial(ctx, side * 12, 0, 56, fade(sheen, 0.62), fade(sheen, 0.3), fade(sheen, 0));
    at(ctx, 0, -crown, {}, () => fill(ctx, SHEEN, gleam));
  });
}

/** Draws one half, then its mirror image, lit from the same side. */
export function mirrored(pen: Pen, draw: (half: Pen) => void): void {
  at(pen.ctx, 0, 0, { flip: true }, () => draw({ ...pen, side: -pen.side }));
  draw(pen);
}
