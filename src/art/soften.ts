import { fade, NAVY } from './palette.ts';
import type { Ctx } from './types.ts';

const RADIUS = 2;

/** Averages each pixel with its neighbors, `step` bytes apart, along one run of `length` pixels. */
function blurRun(from: Uint8ClampedArray, to: Uint8ClampedArray, start: number, step: number, length: number): void {
  for (let channel = start; channel < start + 3; channel++) {
    const at = (index: number): number => from[channel + step * Math.max(0, Math.min(length - 1, index))] ?? 0;
    let sum = 0;
    for (let index = -RADIUS; index <= RADIUS; index++) sum += at(index);
    for (let index = 0; index < length; index++) {
      to[channel + step * index] = sum / (2 * RADIUS + 1);
      sum += at(index + RADIUS + 1) - at(index - RADIUS);
    }
  }
}

/** Puts a small opaque canvas out of focus, and dims it so that faces stand out. Safari has no `ctx.filter`. */
export function soften(ctx: Ctx): void {
  const { width, height } = ctx.canvas;
  ctx.fillStyle = fade(NAVY, 0.26);
  ctx.fillRect(0, 0, width, height);
  const image = ctx.getImageData(0, 0, width, height);
  const scratch = image.data.slice();
  for (let pass = 0; pass < 2; pass++) {
    for (let y = 0; y < height; y++) blurRun(image.data, scratch, y * width * 4, 4, width);
    for (let x = 0; x < width; x++) blurRun(scratch, image.data, x * 4, width * 4, height);
  }
  ctx.putImageData(image, 0, 0);
}
