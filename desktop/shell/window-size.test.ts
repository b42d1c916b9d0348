import { expect, test } from 'vitest';
import { pageSizeFor } from './window-size.ts';

test.each([
  [3840, 2120, 1600, 900],
  [1920, 1032, 1600, 900],
  [1600, 900, 1515, 852],
  [1366, 728, 1209, 680],
  [1080, 1880, 1064, 599],
])('a work area of %i×%i gets a page of %i×%i', (areaWidth, areaHeight, width, height) => {
  expect(pageSizeFor({ width: areaWidth, height: areaHeight })).toEqual({ width, height });
});
