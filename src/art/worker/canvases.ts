import type { Size } from '../frame.ts';
import type { Ctx } from '../types.ts';
import type { Cut, Cutout } from './cutout.ts';

export function newCanvas({ width, height }: Size, alpha = true): Ctx {
  // Software canvases keep painting in this thread, and off the GPU queue that the page's frames wait in.
  const ctx = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d', {
    willReadFrequently: true,
    alpha,
  });
  if (!ctx) throw new Error('No 2D canvas in this worker');
  return ctx;
}

export function fillCanvas(ctx: Ctx, color: string, blend: GlobalCompositeOperation): void {
  ctx.resetTransform();
  ctx.globalCompositeOperation = blend;
  ctx.fillStyle = color;
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

export function packed(cutouts: Cutout[]): { images: ImageBitmap[]; cuts: Cut[] } {
  return { images: cutouts.map(({ image }) => image), cuts: cutouts.map(({ cut }) => cut) };
}

export function whole({ canvas }: Ctx): Cutout {
  const { width, height } = canvas;
  return { image: canvas.transferToImageBitmap(), cut: { x: 0, y: 0, width, height, prefiltered: false } };
}
