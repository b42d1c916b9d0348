import { expect, test } from 'vitest';
import { runAfter } from '../systems/testing/runs.ts';
import { TO, tale } from '../systems/testing/tale.ts';
import { achievementsMet, progressToward, tallyOf } from './achievements.ts';
import { pageOf } from './run.ts';

const NOTHING = { scenes: [], endings: [], evidence: [] };
const FOUND = { scenes: ['start', 'won', 'lost', 'again', 'gone'], endings: ['won'], evidence: ['key'] };

test.each([
  ['scenes', undefined, 4, 10],
  ['scenes', 'sequel', 1, 2],
  ['frames', 'tale', 2, 8],
  ['endings', undefined, 1, 3],
  ['evidence', 'tale', 1, 1],
])('counts the %s of %s', (collection, book, have, of) => {
  expect(tallyOf(tale, FOUND, collection, book)).toEqual({ have, of });
});

test('a list is met when all of it is found', () => {
  expect(progressToward(tale, { scenes: ['start', 'hall'] }, FOUND, null)).toEqual({ have: 1, of: 2 });
  expect(progressToward(tale, { evidence: ['key'] }, FOUND, null)).toEqual({ have: 1, of: 1 });
  expect(achievementsMet(tale, FOUND, null)).toEqual(['winner']);
});

test('an empty collection earns nothing', () => {
  const achievements = { free: { when: { every: 'evidence', book: 'sequel' } } };
  expect(achievementsMet({ ...tale, achievements }, NOTHING, null)).toEqual([]);
});

test('a moment is met at the last line of its scene, if its condition holds', () => {
  const met = (atLeast, lines) => {
    const goal = { at: 'bridge', if: { counters: { nerve: { atLeast } } } };
    return progressToward(tale, goal, NOTHING, pageOf(tale, runAfter(tale, TO.bridge, lines))).have;
  };
  expect([met(2, 1), met(2, 2), met(3, 2)]).toEqual([0, 1, 0]);
});

test.each([
  ['Hot SOUP!', 1],
  ['soup-making', 1],
  ['storm  magic', 1],
  ['big🐈', 1],
  ['soupçon', 0],
  ['storm', 0],
])('typing "%s" matches whole words, and emoji anywhere', (power, have) => {
  const goal = { typed: 'power', words: ['soup', 'storm magic', '🐈'] };
  expect(progressToward(tale, goal, NOTHING, pageOf(tale, runAfter(tale, ['enter', power]))).have).toBe(have);
});
