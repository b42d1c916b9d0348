/** Lets the painters run under Node, on the same Skia that Chromium draws with. */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Canvas, createCanvas, DOMMatrix, GlobalFonts, Path2D } from '@napi-rs/canvas';
import { FONTS } from '../../src/art/fonts.ts';
import type { Ctx } from '../../src/art/types.ts';

Object.assign(globalThis, { Path2D, DOMMatrix, OffscreenCanvas: Canvas });

FONTS.load = async (family, address) => {
  const url = new URL(address);
  // Vite also looks for `new URL('@scope/package/file', import.meta.url)` among the packages.
  const inPackage = url.pathname.slice(url.pathname.lastIndexOf('/@') + 1);
  GlobalFonts.register(readFileSync(existsSync(url) ? url : createRequire(url).resolve(inPackage)), family);
};

export function newCanvas(width: number, height: number): { canvas: Canvas; ctx: Ctx } {
  const canvas = createCanvas(width, height);
  return { canvas, ctx: canvas.getContext('2d') as unknown as Ctx };
}

export function drawCanvas(ctx: Ctx, picture: Canvas, x: number): void {
  ctx.drawImage(picture as unknown as OffscreenCanvas, x, 0);
}
