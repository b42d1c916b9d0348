import { effect, signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { Emitter } from './emitter.ts';

test('a listener removed during an event does not get it', () => {
  const emitter = new Emitter();
  const seen = [];
  emitter.subscribe(() => remove());
  const remove = emitter.subscribe(() => seen.push('removed'));
  emitter.subscribe(() => seen.push('kept'));
  emitter.emit();
  expect(seen).toEqual(['kept']);
});

test('an effect that emits does not follow what a listener reads', () => {
  const [emitter, number, seen] = [new Emitter(), signal(1), []];
  emitter.subscribe(() => seen.push(number.value));
  effect(() => emitter.emit());
  number.value = 2;
  expect(seen).toEqual([1]);
});
