/** The strokes that every painter uses. A shape is SVG path data or a Path2D. */
import { fade, INK } from './palette.ts';
import { type Ctx, type Frame, HEIGHT } from './types.ts';

export type Shape = string | Path2D;
export type Paint = string | CanvasGradient;

export const TURN = Math.PI * 2;

export function path(shape: Shape): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX, angle = 0): Path2D {
  const shape = new Path2D();
  shape.ellipse(x, y, radiusX, radiusY, angle, 0, TURN);
  return shape;
}

export function slab(x: number, y: number, width: number, height: number, corner = 3): Path2D {
  const shape = new Path2D();
  shape.roundRect(x, y, width, height, corner);
  return shape;
}

/** A pointed arch standing on (x, bottom). */
export function arch(x: number, bottom: number, width: number, height: number): string {
  const half = width / 2;
  const rise = Math.min(height, width * 0.8);
  return `M${x - half} ${bottom}v${rise - height}q0 ${-rise * 0.68} ${half} ${-rise}q${half} ${rise * 0.32} ${half} ${rise}V${bottom}z`;
}

/** A four-pointed sparkle. */
export function sparkle(x: number, y: number, radius: number): string {
  const waist = radius * 0.13;
  const [left, right, top, bottom] = [x - waist, x + waist, y - waist, y + waist];
  return `M${x} ${y - radius}Q${right} ${top} ${x + radius} ${y}Q${right} ${bottom} ${x} ${y + radius}Q${left} ${bottom} ${x - radius} ${y}Q${left} ${top} ${x} ${y - radius}z`;
}

function withStops(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

export function linear(ctx: Ctx, x0: number, y0: number, x1: number, y1: number, ...colors: string[]): CanvasGradient {
  return withStops(ctx.createLinearGradient(x0, y0, x1, y1), colors);
}

export function radial(ctx: Ctx, x: number, y: number, radius: number, ...colors: string[]): CanvasGradient {
  return withStops(ctx.createRadialGradient(x, y, 0, x, y, radius), colors);
}

export function fill(ctx: Ctx, shape: Shape, paint: Paint): void {
  ctx.fillStyle = paint;
  ctx.fill(path(shape));
}

export function stroke(ctx: Ctx, shape: Shape, paint: Paint, width = 2): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  ctx.stroke(path(shape));
}

export interface Transform {
  scale?: number;
  scaleY?: number;
  angle?: number;
  flip?: boolean;
  alpha?: number;
}

/** Draws with (x, y) as the origin. */
export function at(ctx: Ctx, x: number, y: number, transform: Transform, draw: () => void): void {
  const { scale = 1, scaleY = scale, angle = 0, flip = false, alpha = 1 } = transform;
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle);
  ctx.scale(flip ? -scale : scale, scaleY);
  ctx.globalAlpha *= alpha;
  draw();
  ctx.restore();
}

export function within(ctx: Ctx, shape: Shape, draw: () => void): void {
  ctx.save();
  ctx.clip(path(shape));
  draw();
  ctx.restore();
}

export function additive(ctx: Ctx, draw: () => void): void {
  ctx.save();
  ctx.globalCompositeOperation = 'lighter';
  draw();
  ctx.restore();
}

/** A soft patch of color: mist, a shadow, a cloud. */
export function haze(
  ctx: Ctx,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  color: string,
  alpha: number,
): void {
  const colors = [1, 0.62, 0.27, 0.07, 0].map((share) => fade(color, alpha * share));
  at(ctx, x, y, { scaleY: radiusY / radiusX }, () =>
    fill(ctx, oval(0, 0, radiusX), radial(ctx, 0, 0, radiusX, ...colors)),
  );
}

export function glow(ctx: Ctx, x: number, y: number, radius: number, color: string, alpha = 0.5): void {
  additive(ctx, () => haze(ctx, x, y, radius, radius, color, alpha));
}

/** Fills a shape, leaving a lit edge on the side that (towardX, towardY) points to. */
export function rimmed(ctx: Ctx, shape: Shape, paint: Paint, rim: Paint, towardX: number, towardY: number): void {
  const outline = path(shape);
  fill(ctx, outline, rim);
  within(ctx, outline, () => at(ctx, -towardX, -towardY, {}, () => fill(ctx, outline, paint)));
}

/** A piece of cut paper, which casts a soft shadow on what lies behind. Blur is slow: keep it for big shapes. */
export function cutout(ctx: Ctx, shape: Shape, paint: Paint, blur = 18): void {
  ctx.save();
  ctx.shadowColor = fade(INK, 0.55);
  ctx.shadowBlur = blur * Math.abs(ctx.getTransform().d);
  fill(ctx, shape, paint);
  ctx.restore();
}

/** Covers the frame's whole width from `top` to `bottom` with a vertical gradient. */
export function wash(ctx: Ctx, frame: Frame, top: number, bottom: number, ...colors: string[]): void {
  ctx.fillStyle = linear(ctx, 0, top, 0, bottom, ...colors);
  ctx.fillRect(frame.left - 2, top, frame.width + 4, bottom - top);
}

/** Darkens the corners, and the strip where the names and the caption are read. */
export function vignette(ctx: Ctx, frame: Frame): void {
  const shades = [0, 0, 0.03, 0.24, 0.62].map((alpha) => fade(INK, alpha));
  at(ctx, 0, HEIGHT / 2, { scale: frame.width / HEIGHT, scaleY: 1 }, () =>
    fill(ctx, slab(-510, -510, 1020, 1020), radial(ctx, 0, 0, 740, ...shades)),
  );
  wash(ctx, frame, 830, HEIGHT, fade(INK, 0), fade(INK, 0.55), fade(INK, 0.85));
}

/** Calls `draw` for count items with each one's index, and its share of the way from 0 to 1. */
export function repeat(count: number, draw: (index: number, share: number) => void): void {
  for (let index = 0; index < count; index++) draw(index, count > 1 ? index / (count - 1) : 0.5);
}

/** Calls `draw` at each multiple of `spacing` that the frame shows, so that a pattern stays centered. */
export function across(frame: Frame, spacing: number, draw: (x: number, index: number) => void): void {
  const reach = Math.ceil(frame.right / spacing);
  for (let index = -reach; index <= reach; index++) draw(index * spacing, index);
}
