import { expect, test } from 'vitest';
import { around, caseFiles, HOLDING_ALL, SENTENCE } from '../../compiler/testing/small-case.ts';
import { smallStory } from '../../compiler/testing/small-story.ts';
import { make } from '../testing/mystery.ts';
import { begin, openTab } from '../testing/player.ts';
import { cluesFor, solvedIn } from './cases.ts';

async function after(...moves) {
  const story = smallStory(around(HOLDING_ALL, { ask: 'who', sentence: SENTENCE }), caseFiles());
  const game = await openTab({ story });
  begin(game);
  return [game.story, make(game, ...moves)];
}

const say = (who) => ({ type: 'say', words: { who } });

test('a true sentence is kept with the wrong tries and the hints that it took', async () => {
  const solved = { text: 'The cat ate the pie.', over: 'The pie was eaten.' };
  expect(solvedIn(...(await after(say('cat'))))).toEqual([{ ...solved, wrongTries: 0, hints: 0 }]);
  expect(solvedIn(...(await after(say('dog'), { type: 'hint' }, say('cat'))))).toEqual([
    { ...solved, wrongTries: 1, hints: 1 },
  ]);
  expect(solvedIn(...(await after(say('dog'))))).toEqual([]);
});

test('what lies in a case’s places bears on it, and on no other', async () => {
  const [story, page] = await after();
  expect(cluesFor(story, page, 'pie')).toEqual({ current: ['dish', 'crumb'], others: [] });
  expect(cluesFor(story, page, 'hat')).toEqual({ current: [], others: ['dish', 'crumb'] });
});
