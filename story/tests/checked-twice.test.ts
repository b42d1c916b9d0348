import { expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { achievementsMet } from '../../src/engine/achievements.ts';
import { EMPTY_STATE } from '../../src/engine/state.ts';

test('Checked Twice asks for no wrong answer to a count, whatever else has strained or eased the dreamer', () => {
  const { story } = loadStory();
  const earnedWith = (strain, visited) => {
    const state = { ...EMPTY_STATE, counters: { strain }, visited };
    const page = { scene: story.scenes.ldOpenHand, atEnd: true, state };
    return achievementsMet(story, { scenes: [], endings: [], evidence: [] }, page).includes('ldCheckedTwice');
  };
  expect([earnedWith(1, ['ldRefusal']), earnedWith(0, ['ldWrong'])]).toEqual([true, false]);
});
