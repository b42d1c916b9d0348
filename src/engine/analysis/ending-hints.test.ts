import { describe, expect, test } from 'vitest';
import { around, caseFiles, HOLDING_ALL, TESTIMONY } from '../../compiler/testing/small-case.ts';
import { choice, ending, fork, smallStory } from '../../compiler/testing/small-story.ts';
import { hintFollower } from '../../systems/testing/hint-follower.ts';
import { beginBook } from '../step.ts';

function hintAfter(story, runs, timersOn) {
  const player = hintFollower(story);
  for (const run of runs) {
    player.play(beginBook(story.books.tale).state, (moves) =>
      moves.find((move) => run.split(' ').includes(move.choice ?? move.type)),
    );
  }
  const hint = player.hint('vault', timersOn);
  return hint && [hint.scene, ...hint.decision.advice.map(({ manner, label }) => label || manner)];
}

describe('in a small story', () => {
  const story = smallStory({
    start: fork(choice('key', 'hall', { flags: ['key'] }), choice('bare', 'hall')),
    hall: fork(choice('up', 'door'), choice('ladder', 'door'), choice('out', 'home')),
    door: fork(choice('force', [{ if: { flag: 'key' }, scene: 'vault' }, { scene: 'home' }]), choice('leave', 'home')),
    vault: ending(),
    home: ending(),
  });

  test('there is no hint before the book is begun', () => {
    expect(hintAfter(story, [])).toBeNull();
  });

  test('the decision at which the ending was lost is named, with an answer that keeps it', () => {
    expect(hintAfter(story, ['key up leave'])).toEqual(['door', 'Choose force.']);
    expect(hintAfter(story, ['key out'])).toEqual(['hall', expect.stringMatching(/up|ladder/)]);
  });

  test('a checkpoint from which the ending is out of reach is passed over', () => {
    expect(hintAfter(story, ['bare up leave'])).toEqual(['start', 'Choose key.']);
  });

  test('choices taken in the wrong combination lead to the last point at which it can be put right', () => {
    expect(hintAfter(story, ['bare up force', 'key ladder leave'])).toEqual(['door', 'Choose force.']);
    expect(hintAfter(story, ['key ladder leave', 'bare up force'])).toEqual(['start', 'Choose key.']);
  });
});

test('a timeout is chosen with timers off, and waited for with them on', () => {
  const start = { ...fork(choice('run', 'home'), choice('wait', 'vault')), timeLimit: 5, timeoutChoiceId: 'wait' };
  const story = smallStory({ start, vault: ending(), home: ending() });
  expect([false, true].map((timersOn) => hintAfter(story, ['run'], timersOn)[1])).toEqual(['Choose wait.', 'wait']);
});

test('a puzzle that must be won is named without its answer', () => {
  const { start } = around(HOLDING_ALL, { ask: 'talk', testimony: { ...TESTIMONY, leave: {} } });
  const nextScene = [{ if: { flag: 'won' }, scene: 'vault' }, { scene: 'home' }];
  const story = smallStory({ start: { ...start, nextScene }, vault: ending(), home: ending() }, caseFiles());
  expect(new Set(hintAfter(story, ['leave continue']))).toEqual(new Set(['start', 'look', 'win']));
});
