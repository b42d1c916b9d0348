import { expect, test } from 'vitest';
import { dotsAlong } from './thread-curve.ts';

const corner = [
  { x: 0, y: 0 },
  { x: 10, y: 0 },
  { x: 10, y: 10 },
];

test('dots keep their step around a corner', () => {
  expect(dotsAlong(corner, 6)).toEqual([
    { x: 6, y: 0 },
    { x: 10, y: 2 },
    { x: 10, y: 8 },
  ]);
});
