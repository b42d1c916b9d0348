import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadStory } from '../../compiler/story/load.ts';
import { repairRun } from '../../engine/repair.ts';
import { backOneLine } from '../../engine/run.ts';
import { afterMove, atEachLine, firstRun, movesAt } from '../testing/runs.ts';
import { packRun, unpackRun } from './packed-run.ts';
import { FORMAT_VERSION, readRecord } from './records.ts';

const { story } = loadStory();

function savedAndLoaded(run) {
  const text = JSON.stringify({ version: FORMAT_VERSION, savedAt: 0, run: packRun(run) });
  return repairRun(story, unpackRun(readRecord('slot/a', JSON.parse(text)).run));
}

/** Node's comparison is used because it is several times quicker than `toEqual`. */
function checkEveryLine(entered) {
  // The lines before an answer within the scene were checked before it was given.
  for (const run of atEachLine(story, entered).slice(entered.lines.length - 1))
    deepStrictEqual(savedAndLoaded(run), { run, movedBack: false });
}

test('a save loads equal at every line of the main story, and in every scene of every route', () => {
  const checked = new Set();
  const check = (it) => {
    const way = JSON.stringify([
      it.past.slice(-2).map(({ via }) => via),
      it.entry.scene,
      it.entry.via,
      it.entry.answers,
    ]);
    // Scenes are long, so each line is checked once for each way in, and the first line on every route.
    if (checked.has(way)) deepStrictEqual(savedAndLoaded(it), { run: it, movedBack: false });
    else checkEveryLine(it);
    checked.add(way);
  };
  const countRoutes = (run) => {
    check(run);
    const onward = movesAt(story, run).map((move) => afterMove(story, run, move));
    // Replies multiply the routes without adding to them: each is checked, and one is followed.
    const [reply, ...otherReplies] = onward.filter(({ past }) => past.length === run.past.length);
    otherReplies.forEach(check);
    const routes = (reply ? [reply] : onward).map(countRoutes);
    return routes.reduce((sum, count) => sum + count, 0) || 1;
  };
  expect(countRoutes(firstRun(story, 'main'))).toBe(347);
});

test.each(['lost-dreamer', 'seventh-star'])('and along random routes of %s, where Back then retraces them', (book) => {
  const endings = fc.shuffledSubarray(story.books['lost-dreamer'].opensAfter.endings, { minLength: 1 });
  const picks = fc.noBias(fc.array(fc.nat(99), { minLength: 150, maxLength: 150 }));
  const typed = fc.constantFrom('__proto__', '"\\{name}', 'שלום 👩‍👩‍👧', 'half \ud83d');
  const reached = new Set();
  fc.assert(
    fc.property(endings, picks, typed, (seenEndings, picks, text) => {
      let run = firstRun(story, book, { seenEndings, lastEndings: seenEndings.slice(-1) }, { power: text });
      for (const pick of picks) {
        checkEveryLine(run);
        const moves = movesAt(story, run, text);
        if (moves.length === 0) {
          reached.add(run.entry.scene);
          break;
        }
        const move = moves[pick % moves.length];
        const left = atEachLine(story, run).at(-1);
        run = afterMove(story, run, move);
        // Ending a search brings no line if a choice follows it.
        const broughtNoLine = run.past.length === left.past.length && run.lines.length === left.lines.length;
        const before = broughtNoLine ? backOneLine(story, left) : left;
        deepStrictEqual(backOneLine(story, savedAndLoaded(run).run), move.type === 'present' ? null : before);
      }
    }),
    { seed: 11, numRuns: 3 },
  );
  expect(reached.size).toBeGreaterThan(0);
});
