import { signal } from '@preact/signals-core';
import { expect, test, vi } from 'vitest';
import { settle } from '../systems/testing/stepped-clock.ts';
import { keepDrawn } from './keep-drawn.ts';

test('draws once for many changes, and only for what it last read', async () => {
  const [isOpen, count, drawn] = [signal(true), signal(0), []];
  keepDrawn(() => drawn.push(isOpen.value && count.value));
  for (const change of [
    () => {},
    () => count.value++ + count.value++,
    () => (isOpen.value = false),
    () => count.value++,
  ]) {
    change();
    await settle();
  }
  expect(drawn).toEqual([0, 2, false]);
});

test('goes on drawing after a view has thrown', async () => {
  const [text, drawn, errors] = [signal(null), [], []];
  vi.stubGlobal('reportError', (error) => errors.push(error));
  keepDrawn(() => drawn.push(text.value.length));
  await settle();
  text.value = 'four';
  await settle();
  expect([drawn, errors.length]).toEqual([[4], 1]);
});
