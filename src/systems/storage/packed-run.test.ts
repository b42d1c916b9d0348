import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadStory } from '../../../tools/story/load.ts';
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
  for (const run of atEachLine(story, entered)) deepStrictEqual(savedAndLoaded(run), { run, movedBack: false });
}

test('a save loads equal at every line of every route of the main story', () => {
  const countRoutes = (run) => {
    checkEveryLine(run);
    const routes = movesAt(story, run).map((move) => countRoutes(afterMove(story, run, move)));
    return routes.reduce((sum, count) => sum + count, 0) || 1;
  };
  expect(countRoutes(firstRun(story, 'main'))).toBe(347);
});

test.each(['lost-dreamer', 'seventh-star'])('and along random routes of %s, where Back then retraces them', (book) => {
  const endings = fc.shuffledSubarray(story.books['lost-dreamer'].opensAfter.endings, { minLength: 1 });
  const picks = fc.noBias(fc.array(fc.nat(99), { minLength: 70, maxLength: 70 }));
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
        deepStrictEqual(backOneLine(story, savedAndLoaded(run).run), move.type === 'present' ? null : left);
      }
    }),
    { seed: 11, numRuns: 6 },
  );
  expect(reached.size).toBeGreaterThan(0);
});
