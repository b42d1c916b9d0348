import { expect, test } from 'vitest';
import { paintedArea } from './cutout.ts';

function areaOf(...dots) {
  const data = new Uint8ClampedArray(10 * 8 * 4);
  for (const [x, y] of dots) data[(y * 10 + x) * 4 + 3] = 1;
  return paintedArea({ data, width: 10, height: 8 });
}

test('the painted area holds the faintest pixel, with one to spare on each side', () => {
  expect(areaOf([3, 2], [6, 4])).toEqual({ x: 2, y: 1, width: 6, height: 5 });
});

test('it never leaves the canvas, and is never empty', () => {
  expect(areaOf([0, 0], [9, 7])).toEqual({ x: 0, y: 0, width: 10, height: 8 });
  expect(areaOf()).toEqual({ x: 0, y: 0, width: 1, height: 1 });
});
