import { expect, test } from 'vitest';
import { loadSave } from '../commands.ts';
import { tabAt, whereIs } from '../testing/player.ts';
import { TO } from '../testing/tale.ts';
import { FORMAT_VERSION, readRecord } from './records.ts';

const game = await tabAt(TO.hall);
const record = game.saves.resumable();

function withMove(move) {
  const steps = record.run.steps.with(-1, { ...record.run.steps.at(-1), answers: [{ at: 'talk', move }] });
  return { ...record, run: { ...record.run, steps } };
}

test.each([1, 2])('a run of version %i is read as it was', (version) => {
  const old = withMove({ type: 'say', words: { who: 'cat' } });
  expect(readRecord('slot/a', { ...old, version })).toEqual({ ...old, version: FORMAT_VERSION });
});

test('unlocks of version 1 pass through every migration', () => {
  const { firstChosenIn: _, ...unlocks } = game.unlocks.value;
  expect(readRecord('unlocks', { version: 1, savedAt: 1, unlocks })).toEqual({
    version: FORMAT_VERSION,
    savedAt: 1,
    unlocks: { ...unlocks, firstChosenIn: {} },
  });
});

test('a move of any type is kept whole, and a run that holds one still opens', () => {
  const future = withMove({ type: 'arrange', shelf: 'top', order: { first: 'a' } });
  expect(readRecord('slot/a', future)).toEqual(future);
  loadSave(game, future);
  expect(whereIs(game)).toBe('hall/l0');
});

test.each([{ shelf: 'top' }, { type: 'arrange', count: 3 }, { type: 'say' }, { type: 'submit', text: { a: 'b' } }])(
  'the move %j is damage',
  (move) => expect(readRecord('slot/a', withMove(move))).toBe('damaged'),
);
