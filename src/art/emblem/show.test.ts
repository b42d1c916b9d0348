import { expect, test } from 'vitest';
import { EMBLEM_MOTIONS } from './motions.ts';
import { showLayout } from './show-layout.ts';
import { ALIVE_AT, castingAfter, LAP } from './timing.ts';
import { KINDS } from './types.ts';

const VIEWPORTS = [
  { width: 1280, height: 720, covered: 0.28 },
  { width: 480, height: 600 },
  { width: 390, height: 844, covered: 0.35 },
];

test.each(KINDS)('what %s does something, and its middle stays in the picture', (kind) => {
  for (const viewport of VIEWPORTS)
    for (const [along, side] of [
      [0.1, -1],
      [0.5, 1],
      [0.9, 1],
    ]) {
      const { middle, size, room } = showLayout(viewport, { x: along * viewport.width, y: viewport.height / 2 }, side);
      const stances = Array.from({ length: 80 }, (_, tenth) => EMBLEM_MOTIONS[kind].stance(tenth / 10, room));
      expect(new Set(stances.map((it) => JSON.stringify(it))).size).toBeGreaterThan(10);
      for (const { x = 0, y = 0 } of stances) {
        expect(Math.abs(middle.x + x * size - viewport.width / 2)).toBeLessThan(viewport.width / 2);
        expect(Math.abs(middle.y + y * size - viewport.height / 2)).toBeLessThan(viewport.height / 2);
      }
    }
});

function secondsOut(hold) {
  let [casting, seconds] = [{ seconds: 0, hold }, 0];
  for (; casting && seconds < 60; seconds += 0.1) casting = castingAfter(casting, 0.1);
  return seconds;
}

test('it stays for its line, or for a lap, and is seen whole even by someone who reads straight on', () => {
  expect(secondsOut('line')).toBeGreaterThanOrEqual(60);
  expect(secondsOut('lap')).toBeGreaterThan(ALIVE_AT + LAP);
  expect(secondsOut('none')).toBeGreaterThan(ALIVE_AT);
  expect(secondsOut('none')).toBeLessThan(ALIVE_AT + 1.5);
});
