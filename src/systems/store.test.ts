import { expect, test } from 'vitest';
import { derived, follow, Signal, Store } from './store.ts';

test('a follower runs at once and on each real change, until it leaves', () => {
  const number = new Store(1);
  const isEven = derived([number], () => number.value % 2 === 0);
  const seen = [];
  const leave = follow([isEven], () => seen.push(isEven.value));
  for (const value of [3, 4, 6]) number.set(value);
  leave();
  number.set(7);
  expect(seen).toEqual([false, true]);
});

test('a listener is never left with a value that an earlier one replaced', () => {
  const store = new Store(0);
  let last = 0;
  store.subscribe((value) => store.set(Math.min(value, 10)));
  store.subscribe((value) => {
    last = value;
  });
  store.set(99);
  expect(last).toBe(10);
});

test('a listener removed during a signal does not get it', () => {
  const signal = new Signal();
  const seen = [];
  signal.subscribe(() => remove());
  const remove = signal.subscribe(() => seen.push('removed'));
  signal.subscribe(() => seen.push('kept'));
  signal.emit();
  expect(seen).toEqual(['kept']);
});
