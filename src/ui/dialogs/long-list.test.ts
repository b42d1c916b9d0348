import { effect } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { Dialogs } from '../../systems/dialogs.ts';
import { steppedClock } from '../../systems/testing/stepped-clock.ts';
import { rowsSoFar } from './long-list.ts';

test('a long list opens short, grows until it is whole, and opens short again', () => {
  const ui = { dialogs: new Dialogs(), clock: steppedClock() };
  const rows = Array.from({ length: 100 }, (_, row) => row);
  const lengths = [];
  effect(() => void lengths.push(rowsSoFar(ui, 'saves', rows).length));
  ui.dialogs.open('saves');
  ui.clock.step(5000);
  ui.dialogs.close();
  ui.dialogs.open('saves');
  expect(lengths).toEqual([0, 30, 70, 100, 0, 30]);
});
