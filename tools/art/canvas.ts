/** Lets the painters run under Node, on the same Skia that Chromium draws with. */
import { Canvas, createCanvas, DOMMatrix, Path2D } from '@napi-rs/canvas';
import type { Ctx } from '../../src/art/types.ts';

Object.assign(globalThis, { Path2D, DOMMatrix, OffscreenCanvas: Canvas });

export function newCanvas(width: number, height: number): { canvas: Canvas; ctx: Ctx } {
  const canvas = createCanvas(width, height);
  return { canvas, ctx: canvas.getContext('2d') as unknown as Ctx };
}

export function drawCanvas(ctx: Ctx, picture: Canvas, x: number): void {
  ctx.drawImage(picture as unknown as OffscreenCanvas, x, 0);
}
