import { expect, test } from 'vitest';
import { runAfter } from '../systems/testing/runs.ts';
import { TO, tale } from '../systems/testing/tale.ts';
import { logOf } from './log.ts';

test('tells each scene as far as it was read, with what was chosen, typed or presented', () => {
  const episodes = logOf(tale, runAfter(tale, [...TO.court, 'key'], 1));
  expect(episodes.map(({ scene, beats, answer, changes }) => [scene.id, beats.length, answer, changes])).toEqual([
    ['start', 2, 'Choose enter.', []],
    ['naming', 1, 'fire', []],
    ['hall', 3, 'Choose argue.', [['luck', 1]]],
    ['court', 1, 'A thing', []],
    ['verdict', 1, null, []],
  ]);
});
