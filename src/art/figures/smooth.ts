import type { Area, Ctx } from '../types.ts';

/** Pixels a unit beyond which jagged edges are too fine to see. */
export const FINE = 1.5;

/**
 * Paints an area at double size and shrinks it into place, because Chromium does not antialias clips on an
 * OffscreenCanvas. It also makes a translucent figure fade as one, without its parts showing through each other.
 */
export function smoothly(ctx: Ctx, area: Area, draw: (scratch: Ctx) => void): void {
  const { a, b } = ctx.getTransform();
  const shown = Math.hypot(a, b);
  const scale = shown < FINE ? shown * 2 : shown;
  const canvas = new OffscreenCanvas(Math.ceil(area.width * scale), Math.ceil(area.height * scale));
  const scratch = canvas.getContext('2d', { willReadFrequently: true });
  if (!scratch) throw new Error('No 2D canvas to paint a figure on');
  scratch.scale(scale, scale);
  scratch.translate(-area.x, -area.y);
  draw(scratch);
  ctx.drawImage(canvas, area.x, area.y, canvas.width / scale, canvas.height / scale);
}
