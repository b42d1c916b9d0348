import { expect, test } from 'vitest';
import { dotsAlong, rounded } from './thread-curve.ts';

const corner = [
  { x: 0, y: 0 },
  { x: 10, y: 0 },
  { x: 10, y: 10 },
];

test('rounding keeps the ends and cuts the corner', () => {
  expect(rounded(corner, 1)).toEqual([corner[0], { x: 7.5, y: 0 }, { x: 10, y: 2.5 }, corner[2]]);
});

test('dots keep their step around a corner', () => {
  expect(dotsAlong(corner, 6)).toEqual([
    { x: 6, y: 0 },
    { x: 10, y: 2 },
    { x: 10, y: 8 },
  ]);
});
