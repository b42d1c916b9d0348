import { expect, test } from 'vitest';
import { Alarm, withDeadline } from './clock.ts';
import { settle, steppedClock } from './testing/stepped-clock.ts';

test('an alarm rings only for the action set last', () => {
  const clock = steppedClock();
  const alarm = new Alarm(clock);
  const rung = [];
  alarm.set(10, () => rung.push('first'));
  alarm.set(20, () => rung.push('second'));
  clock.step(100);
  expect(rung).toEqual(['second']);
});

test('work that settles in time passes its outcome on and leaves no timer', async () => {
  const clock = steppedClock();
  expect(await withDeadline(clock, 10, Promise.resolve('done'), 'late')).toBe('done');
  await expect(withDeadline(clock, 10, Promise.reject(new Error('failed')), 'late')).rejects.toThrow('failed');
  await settle();
  expect(clock.pending()).toBe(0);
});

test('work that never settles is given up on', async () => {
  const clock = steppedClock();
  const result = withDeadline(clock, 10, new Promise(() => {}), 'late');
  clock.step(10);
  expect(await result).toBe('late');
});
