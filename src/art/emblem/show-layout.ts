import { clamp, clearHeight, type Viewport } from '../frame.ts';
import type { MotionArea } from './motions.ts';

interface Point {
  x: number;
  y: number;
}

/** In pixels, but for `room`. */
export interface ShowLayout {
  tip: Point;
  middle: Point;
  size: number;
  room: MotionArea;
}

/** The emblem's width at a casting. */
export function showSize(viewport: Viewport): number {
  return Math.round(Math.min(0.52 * clearHeight(viewport), 0.5 * viewport.width));
}

/** It forms above the wand's tip, on the side that the wand points to (`side`: 1 is right), within the picture. */
export function showLayout(viewport: Viewport, tip: Point, side: number, scale = 1): ShowLayout {
  const size = scale * showSize(viewport);
  const [width, height] = [viewport.width, clearHeight(viewport)];
  const margin = Math.min(0.62 * size, width / 2);
  const x = clamp(tip.x + side * 0.72 * size, margin, width - margin);
  const y = clamp(tip.y - 0.5 * size, 0.38 * height, 0.41 * height);
  const reach = Math.min(1.7, Math.max(0.3, width / size / 2 - 0.42));
  const center = (width / 2 - x) / size;
  return {
    tip,
    middle: { x, y },
    size,
    room: { left: center - reach, right: center + reach, floor: (0.88 * height - y) / size - 0.5 },
  };
}
