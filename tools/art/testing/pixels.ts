import { newCanvas } from '../canvas.ts';

/** The RGBA bytes of whatever `draw` paints, with the origin at (x, y). */
export function pixelsOf({ width, height, x = 0, y = 0, scale = 1 }, draw) {
  const { ctx } = newCanvas(width, height);
  ctx.setTransform(scale, 0, 0, scale, x, y);
  draw(ctx);
  return ctx.getImageData(0, 0, width, height).data;
}

/** The box around every pixel whose alpha is over `threshold`. */
export function inkBounds(pixels, width, threshold = 0) {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (let index = 0; index < pixels.length / 4; index++) {
    if (pixels[index * 4 + 3] <= threshold) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = y;
  }
  return bounds;
}

/** How many pixels differ by more than the eye would miss. */
export function changedPixels(one, other) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4)
    if ([0, 1, 2, 3].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 24)) count++;
  return count;
}

export function pairsOf(items) {
  return items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other]));
}
