import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { book, choice, ending, fork } from '../compiler/testing/small-story.ts';
import { afterMove, runAfter } from '../systems/testing/runs.ts';
import { TALE_SCENES, TO, tale, taleWith } from '../systems/testing/tale.ts';
import { logOf } from './log.ts';
import { currentSceneId, repairRun } from './repair.ts';
import { backOneLine, pageOf } from './run.ts';

const { hall, bridge, naming } = TALE_SCENES;
const withLines = (ids) => {
  const lines = ids.map((id) => ({ id, text: `New words for ${id}.` }));
  return { ...tale, scenes: { ...tale.scenes, bridge: { ...tale.scenes.bridge, lines } } };
};
const linesAfterEdit = (read, ids) =>
  repairRun(withLines(ids), { ...runAfter(tale, TO.bridge), lines: read }).run.lines;

describe('after the lines were edited, a save opens', () => {
  test.each([
    ['at its line, reworded', ['a', 'b', 'c'], ['a', 'b']],
    ['at its line, with new ones around it', ['x', 'a', 'y', 'b', 'z', 'c'], ['x', 'a', 'y', 'b']],
    ['at its line, with an earlier one removed', ['b', 'c'], ['b']],
    ['at the next line, when its own is removed', ['a', 'c', 'd'], ['a', 'c']],
    ['at the last line, when the rest is removed', ['a'], ['a']],
    ['at the first line, when all that was read is removed', ['c', 'd'], ['c']],
  ])('%s', (_, ids, expected) => {
    expect(linesAfterEdit(['a', 'b'], ids)).toEqual(expected);
  });

  test('at its line whenever that is left, and never past a line that it had not read', () => {
    const edition = fc.subarray([...'xaybzcwd'], { minLength: 1 });
    fc.assert(
      fc.property(edition, fc.integer({ min: 1, max: 4 }), (ids, count) => {
        const read = [...'abcd'].slice(0, count);
        const lines = linesAfterEdit(read, ids);
        expect(lines).toEqual(ids.slice(0, Math.max(1, lines.length)));
        if (ids.includes(read.at(-1))) expect(lines.at(-1)).toBe(read.at(-1));
        expect(lines.slice(0, -1).filter((id) => 'abcd'.slice(count).includes(id))).toEqual([]);
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});

test('reordered choices change neither the run nor its log', () => {
  const edited = taleWith({ hall: { ...hall, choices: hall.choices.toReversed() } });
  const saved = runAfter(tale, TO.bridge, 2);
  expect(repairRun(edited, saved)).toEqual({ run: saved, movedBack: false });
  expect(logOf(edited, saved)[2].answer).toBe('Choose dare.');
});

test('a new counter starts at zero in every step, and a removed one is dropped', () => {
  const { nerve, luck } = book().counters;
  const saved = runAfter(tale, TO.bridge);
  const edited = { ...tale, books: { tale: { ...tale.books.tale, counters: { nerve, wit: luck } } } };
  const { run } = repairRun(edited, saved);
  expect(run.entry.counters).toEqual({ nerve: 2, wit: 0 });
  expect(run.past[0].counters).toEqual({ nerve: 0, wit: 0 });
});

test('evidence and items that left the story leave the run', () => {
  const saved = runAfter(tale, TO.bridge);
  const entry = { ...saved.entry, evidence: ['key', 'gone', 'constructor'], items: ['gone'] };
  expect(repairRun(tale, { ...saved, entry }).run).toEqual(saved);
});

test('a renamed scene is found, as the present one and in the past', () => {
  const edited = taleWith({
    naming: { ...naming, input: { ...naming.input, nextScene: 'foyer' } },
    hall: undefined,
    foyer: { ...hall, formerIds: ['hall'] },
  });
  for (const to of [TO.hall, TO.bridge, TO.won]) {
    expect(repairRun(edited, runAfter(tale, to, 2))).toEqual({ run: runAfter(edited, to, 2), movedBack: false });
  }
  expect(['foyer', 'gone', '__proto__'].map((id) => currentSceneId(edited, id))).toEqual([
    'foyer',
    'gone',
    '__proto__',
  ]);
});

describe('when a scene is gone', () => {
  const choices = [choice('dare', 'won', { effects: { nerve: 2 } }), choice('run', 'lost')];
  const edited = taleWith({ hall: { ...hall, choices }, bridge: undefined });

  test('a save in it opens at the last scene that is left, and no effect counts twice', () => {
    const { run, movedBack } = repairRun(edited, runAfter(tale, TO.bridge, 2));
    expect([run, movedBack]).toEqual([runAfter(edited, TO.hall), true]);
    expect(afterMove(edited, run, { type: 'choose', choice: 'dare' }).entry.counters.nerve).toBe(2);
  });

  test('a save beyond it stays, with its counters, and Back steps over it', () => {
    const { run, movedBack } = repairRun(edited, runAfter(tale, TO.won));
    expect(movedBack).toBe(false);
    expect(run.entry).toMatchObject({ scene: 'won', counters: { nerve: 3 }, visited: ['start', 'naming', 'hall'] });
    expect(pageOf(edited, backOneLine(edited, run)).state).toMatchObject({ scene: 'hall', counters: { nerve: 0 } });
  });

  test('its answer is not credited to a choice of the same id in the scene before', () => {
    expect(bridge.choices[0].id).toBe(choices[1].id);
    expect(logOf(edited, repairRun(edited, runAfter(tale, TO.won)).run)[2].answer).toBeNull();
  });

  test('a run with no scene left does not open', () => {
    const other = taleWith(
      { start: undefined, dawn: fork(choice('on', 'dusk')), dusk: ending() },
      { 'tale/book.json': book({ start: 'dawn' }) },
    );
    expect(repairRun(other, runAfter(tale, []))).toBeNull();
  });
});
