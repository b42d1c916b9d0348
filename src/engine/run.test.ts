import { describe, expect, test } from 'vitest';
import { afterMove, runAfter } from '../systems/testing/runs.ts';
import { TO, tale } from '../systems/testing/tale.ts';
import { backOneAnswer, backOneLine, isFinished, makeMove, pageOf, progressOf } from './run.ts';

const pageAfter = (answers, lines) => pageOf(tale, runAfter(tale, answers, lines));

test('a page holds what the lines read so far have given, and no more', () => {
  expect(pageAfter(TO.hall, 1)).toMatchObject({ state: { evidence: [] }, atLastLine: false });
  expect(pageAfter(TO.hall, 2)).toMatchObject({ state: { evidence: ['key'] }, atLastLine: false });
  expect(pageAfter(TO.hall, 99)).toMatchObject({ run: { lines: ['l0', 'l1', 'l3'] }, atLastLine: true });
});

test('a move is refused before the last line, or when closed', () => {
  const choose = (lines, choice) => makeMove(tale, runAfter(tale, TO.hall, lines), { type: 'choose', choice });
  expect(choose(2, 'dare')).toEqual({ refusal: 'notOffered' });
  expect(choose(3, 'bar')).toEqual({ refusal: 'closed' });
});

test('a run is finished at the last line of an ending', () => {
  const pages = [pageAfter(TO.hall, 3), pageAfter(TO.won, 1), pageAfter(TO.won, 2)];
  expect(pages.map(isFinished)).toEqual([false, false, true]);
});

test('progress counts the scenes left, and is full at an ending', () => {
  expect([[], TO.hall, TO.bridge, TO.won].map((to) => progressOf(tale, pageAfter(to)))).toEqual([0, 50, 75, 100]);
});

describe('going back', () => {
  test('by a line takes back what the line gave', () => {
    expect(backOneLine(tale, runAfter(tale, TO.hall, 2))).toEqual(runAfter(tale, TO.hall, 1));
  });

  test('across a choice restores the counters, so that choosing again counts once', () => {
    const before = backOneLine(tale, runAfter(tale, TO.bridge));
    expect(before).toEqual(runAfter(tale, TO.hall, 3));
    expect(afterMove(tale, before, { type: 'choose', choice: 'dare' }).entry.counters).toEqual({ nerve: 2, luck: 0 });
  });

  test('by a scene starts from any of its lines', () => {
    expect(backOneAnswer(tale, runAfter(tale, TO.bridge, 2))).toEqual(runAfter(tale, TO.hall, 3));
  });

  test('stops at the first line, and at evidence once presented', () => {
    expect(backOneLine(tale, runAfter(tale, []))).toBeNull();
    const presented = backOneLine(tale, runAfter(tale, [...TO.court, 'key'], 2));
    expect(presented.lines).toEqual(['l0']);
    expect(backOneLine(tale, presented)).toBeNull();
  });
});
