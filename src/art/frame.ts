import type { SettingState } from '../engine/direction/picture.ts';
import { seeded } from './random.ts';
import { type Ctx, type Frame, GROUND, HEIGHT, type Magic, NARROWEST } from './types.ts';

export interface Size {
  width: number;
  height: number;
}

/** A canvas, in pixels, and the share of its height that is hidden at the bottom. */
export interface Viewport extends Size {
  covered?: number;
}

/** Where the origin of some units lies on the canvas, and the pixels to a unit. */
export interface View {
  x: number;
  y: number;
  scale: number;
}

/** This much of a wide shot stays above whatever covers the bottom: all of the cast but their shoes. */
const ABOVE_COVER = 0.83;

/** What a bitmap of this size takes in memory. */
export function bytesOf({ width, height }: Size): number {
  return width * height * 4;
}

export function isSameViewport(a: Viewport, b: Viewport): boolean {
  return a.width === b.width && a.height === b.height && (a.covered ?? 0) === (b.covered ?? 0);
}

export function isSameView(a: View, b: View): boolean {
  return Math.abs(a.x - b.x) < 0.5 && Math.abs(a.y - b.y) < 0.5 && Math.abs(a.scale / b.scale - 1) < 0.001;
}

/** The nearest view to this one under which a wide shot that was painted for another size fills the canvas. */
export function coveringView(view: View, painted: Viewport, { width, height }: Size): View {
  const half = halfWidth(painted);
  const scale = Math.max(view.scale, width / (2 * half), height / HEIGHT);
  return {
    x: clamp(view.x, width - half * scale, half * scale),
    y: clamp(view.y + GROUND * (view.scale - scale), height - HEIGHT * scale, 0),
    scale,
  };
}

export function clearHeight({ height, covered = 0 }: Viewport): number {
  return height * (1 - covered);
}

/** The view of a wide shot. */
export function wideView(viewport: Viewport): View {
  return {
    x: viewport.width / 2,
    y: 0,
    scale: Math.min(viewport.height, clearHeight(viewport) / ABOVE_COVER) / HEIGHT,
  };
}

/** Half the width that a wide shot shows, in units. */
export function halfWidth(viewport: Viewport): number {
  return viewport.width / 2 / wideView(viewport).scale;
}

/** A picture narrower than 4:5 is composed at 4:5 and loses its sides. */
export function frameFor(
  viewport: Viewport,
  magic: Magic,
  seed: string,
  { scenery = [], writing = {} }: Partial<SettingState> = {},
): Frame {
  const width = Math.max(HEIGHT * NARROWEST, 2 * halfWidth(viewport));
  return { left: -width / 2, right: width / 2, width, magic, scenery, writing, random: seeded(seed) };
}

/** Runs `draw` in a view's units. */
export function inView(ctx: Ctx, { x, y, scale }: View, draw: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale, scale);
  draw();
  ctx.restore();
}

/** A point in a view's units, on the canvas. */
export function project(view: View, { x, y }: { x: number; y: number }): { x: number; y: number } {
  return { x: view.x + x * view.scale, y: view.y + y * view.scale };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
