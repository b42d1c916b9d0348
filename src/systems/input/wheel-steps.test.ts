import { expect, test } from 'vitest';
import { WheelSteps } from './wheel-steps.ts';

const SWIPE = [2, 9, 30, 64, 90, 90, 90, 71, 55, 40, 22, 22, 9, 3, 1, 1];

test.each([
  ['each notch of a wheel is a step', [100, 100, 200, -100], 30, [1, 1, 1, -1]],
  ['a swipe that coasts is one step', SWIPE, 16, [1]],
  ['a swipe back is a step back at once', [...SWIPE, ...SWIPE.map((it) => -it)], 16, [1, -1]],
  ['a brush against the touchpad is none', [1, 2, -1], 16, []],
  ['the small notches of a slow wheel add up', [4, 4, 4, 4, 4, 4], 400, [1, 1]],
])('%s', (_, turns, apart, steps) => {
  const wheel = new WheelSteps();
  expect(turns.map((pixels, count) => wheel.read(pixels, count * apart)).filter(Boolean)).toEqual(steps);
});
