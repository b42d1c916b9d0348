import { expect, test } from 'vitest';
import { ending, storyFiles } from '../testing/small-story.ts';
import { compileStory } from './compile.ts';
import { missingMedia } from './load.ts';

const compiled = (effect) =>
  compileStory(storyFiles({ start: ending({ lines: [{ effect }] }) }, { 'tale/effects.json': { snowFalls: {} } }));

test('a line may use a built-in effect, none, or one that the game declares', () => {
  for (const effect of ['shake', 'none', 'snowFalls']) expect(compiled(effect).problems).toEqual([]);
  expect(compiled('snowFall').problems).toMatchObject([{ message: expect.stringContaining('"snowFalls"') }]);
});

test('a declared effect needs its file', () => {
  expect(missingMedia(compiled('shake'), 'nowhere')).toContainEqual({
    file: 'tale/effects.json',
    scene: 'snowFalls',
    message: 'There is no story/tale/art/effects/snow-falls.ts.',
  });
});
