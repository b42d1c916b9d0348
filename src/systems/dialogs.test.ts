import { expect, test } from 'vitest';
import { Dialogs } from './dialogs.ts';

const names = (dialogs) => dialogs.stack.value.map(({ name }) => name);

test('dialogs stack, each at most once, and close from the top', () => {
  const dialogs = new Dialogs();
  for (const name of ['pause', 'saves', 'pause']) dialogs.open(name);
  dialogs.ask({ title: 'Delete?' });
  expect(names(dialogs)).toEqual(['pause', 'saves', 'confirm']);
  dialogs.close();
  expect(names(dialogs)).toEqual(['pause', 'saves']);
});

test('closing a dialog twice leaves the one beneath it open', () => {
  const dialogs = new Dialogs();
  dialogs.open('pause');
  dialogs.open('log');
  const log = dialogs.top;
  dialogs.close(log);
  dialogs.close(log);
  expect(names(dialogs)).toEqual(['pause']);
});
