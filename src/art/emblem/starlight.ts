/** Paints a shape in starlight. */

import { additive, at, fill, haze, linear, oval, sparkle, stroke } from '../brush.ts';
import { clamp } from '../frame.ts';
import { fade, mix, NAVY } from '../palette.ts';
import { seeded } from '../random.ts';
import type { Ctx, Magic } from '../types.ts';
import { newCanvas } from '../worker/canvases.ts';
import { type EmblemShape, MIDDLE_TONE, SHAPE_REACH } from './types.ts';

export interface Colors extends Pick<Magic, 'color' | 'core'> {
  /** It is made of an element, and keeps none of its own hues. */
  isElemental?: boolean;
}

const DEEP = '#6a1cb4';

export interface Star {
  x: number;
  y: number;
}

export function starsOf(outline: number[]): Star[] {
  return outline.flatMap((x, index) => (index % 2 ? [] : { x, y: outline[index + 1] ?? 0 }));
}

function toned({ color, core }: Colors, tone: number): string {
  return tone < MIDDLE_TONE
    ? mix(mix(color, NAVY, 0.86), color, tone / MIDDLE_TONE)
    : mix(color, mix(core, '#ffffff', 0.4), (tone - MIDDLE_TONE) / (1 - MIDDLE_TONE));
}

/** Layers of cut paper, lit from within and edged with light, in the shape's own units. */
export function paintPieces(ctx: Ctx, { pieces }: EmblemShape, colors: Colors, edge = 5): void {
  for (const { path: written, tone, hue, isEvenOdd } of pieces) {
    const tint = hue && !colors.isElemental ? { ...colors, color: mix(colors.color, hue, 0.85) } : undefined;
    const path = new Path2D(written);
    const shades = [0.2, 0, -0.14].map((lift) =>
      toned(tint ?? colors, clamp((tint ? MIDDLE_TONE : tone) + lift, 0, 1)),
    );
    ctx.fillStyle = linear(ctx, -0.3 * SHAPE_REACH, -SHAPE_REACH, 0.3 * SHAPE_REACH, SHAPE_REACH, ...shades);
    ctx.fill(path, isEvenOdd ? 'evenodd' : 'nonzero');
    stroke(ctx, path, fade(mix(colors.core, '#ffffff', 0.5), 0.75), edge);
  }
}

export function paintStar(ctx: Ctx, { x, y }: Star, radius: number, { color, core }: Colors): void {
  haze(ctx, x, y, 1.5 * radius, 1.5 * radius, mix(color, core, 0.5), 0.7);
  fill(ctx, sparkle(x, y, radius), '#ffffff');
  fill(ctx, oval(x, y, 0.24 * radius), '#ffffff');
}

/** Small copies of an element lie within the shape, and stand up from its outline. */
function paintElement(ctx: Ctx, shape: EmblemShape, element: EmblemShape, colors: Colors): void {
  const random = seeded(element.id);
  const copy = ({ x, y }: Star, scale: number, alpha: number, tint: Colors): void =>
    at(ctx, x, y, { scale, alpha, angle: random.between(-0.3, 0.3) }, () => paintPieces(ctx, element, tint, 14));
  ctx.globalCompositeOperation = 'source-atop';
  for (let count = 0; count < 46; count++) {
    const place = { x: random.between(-480, 480), y: random.between(-480, 480) };
    copy(place, random.between(0.05, 0.13), 0.5, { color: colors.core, core: colors.core });
  }
  ctx.globalCompositeOperation = 'destination-over';
  for (const { x, y } of shape.outlines.flatMap(starsOf).filter((star) => star.y < 260))
    copy({ x, y: y - 28 }, random.between(0.11, 0.2), 0.9, colors);
}

/** Wings grow from the shoulders instead. */
function paintWings(ctx: Ctx, wings: EmblemShape, colors: Colors): void {
  ctx.globalCompositeOperation = 'destination-over';
  at(ctx, -40, -290, { scale: 1.05 }, () => paintPieces(ctx, wings, { ...colors, color: colors.core }));
}

/** Deepens the middle toward the night sky and lights the edge from within, so that it reads as light and not as paint. */
function paintInnerGlow(ctx: Ctx, { color, core }: Colors): void {
  const { width, height } = ctx.canvas;
  const outside = newCanvas({ width, height });
  outside.fillRect(0, 0, width, height);
  outside.globalCompositeOperation = 'destination-out';
  outside.drawImage(ctx.canvas, 0, 0);
  ctx.globalCompositeOperation = 'source-atop';
  const depth = [fade(core, 0.1), fade(mix(color, DEEP, 0.5), 0.16), fade(DEEP, 0.5)];
  fill(ctx, oval(0, 0, 2 * SHAPE_REACH), linear(ctx, -200, -SHAPE_REACH, 200, SHAPE_REACH, ...depth));
  ctx.save();
  ctx.resetTransform();
  // Only the shadow of what is outside the shape falls on it.
  for (const [blur, shadowColor] of [[0.07, color] as const, [0.022, mix(color, core, 0.75)] as const]) {
    Object.assign(ctx, { shadowColor, shadowBlur: blur * width, shadowOffsetX: width });
    ctx.drawImage(outside.canvas, -width, 0);
  }
  ctx.restore();
}

function paintDust(ctx: Ctx, { id }: EmblemShape): void {
  const random = seeded(id);
  ctx.globalCompositeOperation = 'source-atop';
  for (let count = 0; count < 260; count++) {
    const [x, y] = [random.between(-500, 500), random.between(-500, 500)];
    fill(
      ctx,
      count % 12 ? oval(x, y, random.between(1.5, 4.5)) : sparkle(x, y, 17),
      fade('#ffffff', 0.3 + 0.6 * random()),
    );
  }
}

/** How many of its own widths a glowing picture takes up. */
export const GLOW_ROOM = 1.36;

/** Has `paint` draw within `SHAPE_REACH` on a canvas of its own, and lays that on `ctx`, `size` wide, in a halo. */
export function paintGlowing(ctx: Ctx, size: number, { color }: Colors, paint: (scratch: Ctx) => void): void {
  const { a, b } = ctx.getTransform();
  const pixels = Math.max(8, Math.ceil(GLOW_ROOM * size * Math.hypot(a, b)));
  const scratch = newCanvas({ width: pixels, height: pixels });
  at(scratch, pixels / 2, pixels / 2, { scale: pixels / GLOW_ROOM / (2 * SHAPE_REACH) }, () => paint(scratch));
  const room = GLOW_ROOM * size;
  ctx.save();
  for (const blur of [0.1, 0.03]) {
    Object.assign(ctx, { shadowColor: fade(color, 0.8), shadowBlur: blur * pixels });
    ctx.drawImage(scratch.canvas, -room / 2, -room / 2, room, room);
  }
  ctx.restore();
}

/** The whole shape, with the stars of its outline, in its own units. */
export function paintShape(ctx: Ctx, shape: EmblemShape, colors: Colors, element?: EmblemShape): void {
  // Wings need room above it.
  const hasWings = element?.kind === 'flies';
  if (hasWings) ctx.transform(0.8, 0, 0, 0.8, 0, 100);
  paintPieces(ctx, shape, colors);
  paintInnerGlow(ctx, colors);
  paintDust(ctx, shape);
  if (hasWings) paintWings(ctx, element, colors);
  else if (element) paintElement(ctx, shape, element, colors);
  additive(ctx, () => {
    for (const [index, star] of shape.outlines.flatMap(starsOf).entries())
      paintStar(ctx, star, [34, 14, 22, 13][index % 4] ?? 0, colors);
  });
}
