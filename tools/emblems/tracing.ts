/** Turns SVG markup into toned pieces, and finds the stars of their outline. The game cannot read pixels to do this. */
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import svgpath from 'svgpath';
import { type EmblemShape, MIDDLE_TONE, type Piece, SHAPE_REACH } from '../../src/art/emblem/types.ts';

const PIXELS = 96;
const MARGIN = 4;
const MOST_STARS = 34;
const MOST_OUTLINES = 6;
const HUES_APART = 60;

interface Filled {
  path: string;
  color: string;
  isEvenOdd: boolean;
}

type Point = { x: number; y: number };

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
}

function pathOf(tag: string): string | undefined {
  const [x = 0, y = 0, across = 0, down = 0] = [['cx'], ['cy'], ['rx', 'r'], ['ry', 'r']].map((names) =>
    Number(names.map((name) => attribute(tag, name)).find(Boolean) ?? 0),
  );
  const half = (way: number): string => `a${across} ${down} 0 1 0 ${2 * way * across} 0`;
  return /^<(circle|ellipse)/.test(tag) ? `M${x - across} ${y}${half(1)}${half(-1)}z` : attribute(tag, 'd');
}

/** Solid fills only: strokes, gradients and glazes are shading, which the starlight replaces. */
function filledIn(body: string): Filled[] {
  const groups: string[] = [];
  return (body.replace(/<(defs|mask)\b.*?<\/\1>/g, '').match(/<[^>]+>/g) ?? []).flatMap((tag) => {
    if (tag.startsWith('<g')) groups.unshift(tag);
    if (tag === '</g>') groups.shift();
    const inherited = (name: string): string | undefined =>
      [tag, ...groups].map((it) => attribute(it, name)).find(Boolean);
    const path = pathOf(tag);
    const color = inherited('fill')?.replace('currentColor', '#ffffff') ?? '#000000';
    if (!path || !color.startsWith('#') || Number(inherited('opacity') ?? 1) < 0.6) return [];
    const placed = svgpath(path).transform(inherited('transform') ?? '');
    return { path: placed.unarc().toString(), color, isEvenOdd: inherited('fill-rule') === 'evenodd' };
  });
}

function fitted(pieces: Filled[], isMirrored: boolean): Filled[] {
  const bounds = pieces.map(({ path }) => new Path2D(path).computeTightBounds());
  const [left = 0, top = 0] = [0, 1].map((side) => Math.min(...bounds.map((it) => it[side] ?? 0)));
  const [right = 0, bottom = 0] = [2, 3].map((side) => Math.max(...bounds.map((it) => it[side] ?? 0)));
  const scale = (2 * SHAPE_REACH) / Math.max(right - left, bottom - top);
  return pieces.map((piece) => {
    const path = svgpath(piece.path).translate(-(left + right) / 2, -(top + bottom) / 2);
    return {
      ...piece,
      path: path
        .scale(isMirrored ? -scale : scale, scale)
        .rel()
        .round(0)
        .toString(),
    };
  });
}

function pixelsOf(pieces: Filled[]): Uint8ClampedArray {
  const ctx = createCanvas(PIXELS, PIXELS).getContext('2d');
  const scale = (PIXELS / 2 - MARGIN) / SHAPE_REACH;
  ctx.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2);
  // The stroke closes the thin cuts within a silhouette, which are not its outline.
  Object.assign(ctx, { lineWidth: 26, lineJoin: 'round' });
  for (const { path, color, isEvenOdd } of pieces) {
    Object.assign(ctx, { fillStyle: color, strokeStyle: color });
    ctx.fill(new Path2D(path), isEvenOdd ? 'evenodd' : 'nonzero');
    ctx.stroke(new Path2D(path));
  }
  return ctx.getImageData(0, 0, PIXELS, PIXELS).data;
}

function outlinesOf(pixels: Uint8ClampedArray): number[][] {
  const cover = Array.from({ length: PIXELS ** 2 }, (_, index) => pixels[4 * index + 3] ?? 0);
  const rings = contours()
    .size([PIXELS, PIXELS])
    .contour(cover, 200)
    .coordinates.map(([outer = []]) => outer.map(([x = 0, y = 0]): Point => ({ x, y })))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_OUTLINES);
  const unit = (value: number): number => Math.round(((value - PIXELS / 2) * SHAPE_REACH) / (PIXELS / 2 - MARGIN));
  for (let tolerance = 1; ; tolerance *= 1.15) {
    const simple = rings.map((ring) => simplify(ring, tolerance, true).slice(1));
    if (simple.flat().length <= MOST_STARS) return simple.map((ring) => ring.flatMap(({ x, y }) => [unit(x), unit(y)]));
  }
}

function lightness([red = 0, green = 0, blue = 0]: number[]): number {
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

function channelsOf(color: string): number[] {
  const digits = color.length < 7 ? color.replace(/\w/g, '$&$&') : color;
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}

/** The color that covers most of it. */
function commonestColor(pixels: Uint8ClampedArray): number[] {
  const counts = new Map<number, number>();
  for (const pixel of new Uint32Array(pixels.buffer, pixels.byteOffset, PIXELS ** 2))
    if (pixel >>> 24 === 255) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const [[commonest = 0] = []] = [...counts].sort((a, b) => b[1] - a[1]);
  return [0, 8, 16].map((shift) => (commonest >>> shift) & 255);
}

/** The same hue as light gives it, or nothing for a gray. */
function glowing(channels: number[]): string | undefined {
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  if (high - low < 70) return undefined;
  const raised = channels.map((it) => Math.round(100 + (155 * (it - low)) / (high - low)));
  return `#${raised.map((it) => it.toString(16)).join('')}`;
}

function distance(a: string, b: string): number {
  const other = channelsOf(b);
  return Math.hypot(...channelsOf(a).map((channel, index) => channel - (other[index] ?? 0)));
}

export function trace(body: string, isMirrored: boolean): Pick<EmblemShape, 'pieces' | 'outlines' | 'color'> {
  const filled = fitted(filledIn(body), isMirrored);
  const pixels = pixelsOf(filled);
  const main = commonestColor(pixels);
  // A dark coat stays darker than its stripes.
  const mainTone = MIDDLE_TONE * Math.min(1, 0.25 + 1.5 * lightness(main));
  const pieces = filled.map(({ path, color, isEvenOdd }): Piece => {
    const tone = mainTone + 1.25 * (lightness(channelsOf(color)) - lightness(main));
    const rounded = Math.round(100 * Math.min(1, Math.max(0, tone))) / 100;
    const hue = glowing(channelsOf(color));
    const isApart =
      hue && distance(hue, glowing(main) ?? '#ffffff') > HUES_APART && lightness(channelsOf(color)) > 0.25;
    return { path, tone: rounded, hue: isApart ? hue : undefined, isEvenOdd: isEvenOdd || undefined };
  });
  return { pieces, outlines: outlinesOf(pixels), color: glowing(main) };
}
