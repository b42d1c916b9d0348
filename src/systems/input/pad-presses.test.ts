import { expect, it } from 'vitest';
import { PadPresses } from './pad-presses.ts';

const [A, B, L3, DOWN] = [0, 1, 10, 13];

function pad(held = [], axes = [0, 0]) {
  return {
    mapping: 'standard',
    buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) })),
    axes,
  };
}

function atRest() {
  const presses = new PadPresses();
  presses.read([pad()], 0);
  return presses;
}

it('gives a held button once, and again after it is let go', () => {
  const presses = atRest();
  const readings = [[A], [A], [A, B], [], [A]].map((held, second) => presses.read([pad(held)], 1000 * second));
  expect(readings).toEqual([['confirm'], [], ['cancel'], [], ['confirm']]);
});

it('ignores what was held before the first reading', () => {
  const presses = new PadPresses();
  const readings = [[A, DOWN], [A, DOWN], [], [A]].map((held, second) => presses.read([pad(held)], 1000 * second));
  expect(readings).toEqual([[], [], [], ['confirm']]);
});

it('repeats a direction after a pause, and then faster', () => {
  const presses = atRest();
  const times = [0, 200, 399, 400, 500, 540, 680];
  expect(times.filter((now) => presses.read([pad([DOWN])], now).length > 0)).toEqual([0, 400, 540, 680]);
});

it.each([
  [[0.5, -0.5], []],
  [[-0.9, 0.7], ['left']],
  [[0.7, 0], ['right']],
  [[0.7, -0.9], ['up']],
  [[0, 1], ['down']],
  [[], []],
])('reads a stick at %j as %j', (axes, expected) => {
  expect(atRest().read([pad([], axes)], 0)).toEqual(expected);
});

it('takes several pads, and a stick with its D-pad, as one', () => {
  expect(atRest().read([pad([A, DOWN], [0, 1]), pad([A])], 0)).toEqual(['confirm', 'down']);
});

it('does nothing for a button without a meaning, or a pad without buttons', () => {
  expect(atRest().read([pad([L3, 16]), { buttons: [], axes: [] }], 0)).toEqual([]);
});

it('takes only confirm, cancel and the stick from a pad whose layout is not known', () => {
  const read = (held, axes?) => atRest().read([{ ...pad(held, axes), mapping: '' }], 0);
  expect(read(Array.from({ length: 17 }, (_, index) => index))).toEqual(['confirm', 'cancel']);
  expect(read([], [0, 1, -1, 0, 0, -1])).toEqual(['down']);
});

it('a device whose axis rests at one end steers nothing, though another pad does', () => {
  const presses = new PadPresses();
  const device = (index, y) => ({ index, mapping: '', buttons: [], axes: [0, y] });
  presses.read([device(0, 0)], 0);
  expect([1000, 2000].flatMap((now) => presses.read([device(0, 0), device(1, -1)], now))).toEqual([]);
  expect(presses.read([device(0, 1), device(1, -1)], 3000)).toEqual(['down']);
});
