import { expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { contentsOf } from '../../src/engine/interactions/questions.ts';
import { writingIn } from '../../src/engine/staging.ts';

const { story } = loadStory();

test('a picture that quotes its line is on a line with something quoted, or it would paint the narration', () => {
  const lines = Object.values(story.scenes).flatMap((scene) => contentsOf(story, scene).lines);
  const quoting = lines.filter(({ picture }) => story.backgrounds[picture]?.quotes);
  const paintsItAll = ({ picture, text }) => writingIn(story, picture, undefined, text).quoted === text;
  expect(quoting.length).toBeGreaterThan(20);
  expect(quoting.filter(paintsItAll).map(({ id }) => id)).toEqual([]);
});
