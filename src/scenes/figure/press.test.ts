import { expect, test } from 'vitest';
import { Press } from './press.ts';

const [WIDTH, HEIGHT] = [800, 900];

/** A press on a device that takes this many milliseconds over a whole sheet, once it has got to know it. */
function pressOn(milliseconds) {
  let now = 0;
  const press = new Press(() => now);
  for (let frame = 0; frame < 40; frame++)
    press.time(() => {
      now += milliseconds;
      return WIDTH * HEIGHT;
    });
  return press;
}

function framesFor(press, figures = 1) {
  const frame = () => {
    press.beginFrame({});
    return Array.from({ length: figures }, () => HEIGHT / press.rowsFor(WIDTH, HEIGHT));
  };
  frame();
  return frame();
}

test('a quick device presses a figure in one frame, and a slow one over several', () => {
  expect([0.5, 25, 400].flatMap((milliseconds) => framesFor(pressOn(milliseconds)))).toEqual([1, 3, 6]);
});

test('figures that move together share the frame', () => {
  expect(framesFor(pressOn(8))).toEqual([1]);
  expect(framesFor(pressOn(8), 3)).toEqual([3, 3, 3]);
});
