/** One slip of spelling. */

/** Letters that are written for each other by ear. */
const ALIKE = ['aeiouy', 'ckq', 'csz', 'bv', 'gj', 'mn'];
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

function isMistaken(a: string, b: string): boolean {
  return (
    ALIKE.some((group) => group.includes(a) && group.includes(b)) ||
    KEY_ROWS.some((row) => row.includes(a + b) || row.includes(b + a))
  );
}

/**
 * How unlikely it is that `typed` is `word` with one slip, from 1 up, or null if it is not. A short word is one
 * letter from many others, so it is forgiven only the likeliest slips.
 */
export function slipCost(typed: string, word: string): number | null {
  let same = 0;
  while (same < typed.length && typed[same] === word[same]) same++;
  const [left, right] = [typed.slice(same), word.slice(same)];
  const [wrote = '', meant = '', before] = [left[0], right[0], typed[same - 1]];
  const from = (letters: number, cost: number): number | null => (typed.length >= letters ? cost : null);
  if (left === right) return null;
  if (wrote === right[1] && meant === left[1] && left.slice(2) === right.slice(2)) return from(4, 1);
  if (left === right.slice(1)) return meant === before ? from(4, 1) : from(same === 0 ? 6 : 5, 2);
  if (left.slice(1) === right) return wrote === before ? from(4, 1) : from(6, 3);
  // A long word is forgiven two letters that were written by ear.
  const differing = [...left].flatMap((letter, at) =>
    letter === right[at] ? [] : [isMistaken(letter, right[at] ?? '')],
  );
  if (left.length === right.length && differing.length === 2 && differing.every(Boolean)) return from(9, 4);
  if (left.slice(1) !== right.slice(1)) return null;
  return isMistaken(wrote, meant) ? from(5, 2) : from(7, 4);
}
