import { expect, test } from 'vitest';
import { CameraBudget } from './camera-budget.ts';

/** Whether each move was made, when its frames would take these times. */
function moves(...frames) {
  const budget = new CameraBudget();
  return frames.map((deltas) => {
    const moved = budget.mayMove();
    if (moved) for (const delta of deltas) budget.note(delta);
    return moved;
  });
}
const [slow, quick] = [Array(20).fill(60), Array(40).fill(17)];

test('a hitch, or one slow move, is forgiven', () => {
  expect(moves([400, ...quick], [400, ...quick], slow, quick, slow, quick)).not.toContain(false);
});

test('a move that slows down only in its middle is a slow one', () => {
  const sagging = [...quick, ...slow.slice(0, 6), ...quick];
  expect(moves(sagging, sagging, quick)).toEqual([true, true, false]);
});

test('two slow moves bring cuts, until a later try goes well', () => {
  const made = moves(slow, slow, ...Array(30).fill(quick));
  expect(made.slice(0, 3)).toEqual([true, true, false]);
  expect(made.slice(-3)).toEqual([true, true, true]);
});
