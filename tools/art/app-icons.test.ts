import { loadImage } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { pixelsOf } from './testing/pixels.ts';

async function icon(name) {
  const image = await loadImage(`story/public/icons/${name}.png`);
  const { width, height } = image;
  return { width, height, pixels: pixelsOf({ width, height }, (ctx) => ctx.drawImage(image, 0, 0)) };
}

it.each([
  ['icon-192', 192, 0],
  ['icon-512', 512, 0],
  ['maskable-512', 512, 255],
  ['apple-touch-icon', 180, 255],
])('%s is %i pixels square, with an alpha of %i in its corner', async (name, side, alpha) => {
  const { width, height, pixels } = await icon(name);
  expect([width, height, pixels[3]]).toEqual([side, side, alpha]);
});

it('keeps the maskable crest inside the circle that every launcher shows', async () => {
  const { width, pixels } = await icon('maskable-512');
  const isOutside = (_, index) =>
    Math.hypot((index % width) - width / 2, Math.floor(index / width) - width / 2) > width * 0.4;
  expect(new Set(new Uint32Array(pixels.buffer).filter(isOutside)).size).toBe(1);
});
