import { expect, test } from 'vitest';
import { ConfirmGuard } from './confirm-guard.ts';

function afterReading() {
  const guard = new ConfirmGuard();
  guard.noteReading();
  return guard;
}

test('the first press after reading sends nothing however late it is, and the next after a pause does', () => {
  const guard = afterReading();
  expect([9000, 10_000].map((at) => guard.isLeftOver(at))).toEqual([true, false]);
});

test('steady presses never send', () => {
  const guard = afterReading();
  expect(Array.from({ length: 50 }, (_, press) => guard.isLeftOver(400 * press))).not.toContain(false);
});

test('after anything else, a press sends at once', () => {
  const guard = afterReading();
  guard.clear();
  expect(guard.isLeftOver(1)).toBe(false);
});
