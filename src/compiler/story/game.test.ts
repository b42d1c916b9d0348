import { expect, test } from 'vitest';
import { compileCatalogue, literalMessage } from '../messages/catalogue.ts';
import { ending, storyFiles } from '../testing/small-story.ts';
import { storyTexts } from '../text/texts.ts';
import { compileStory, describeProblem } from './compile.ts';

const GAME = {
  id: 'tale',
  storage: 'a-tale',
  menu: { picture: 'room', music: 'theme' },
  text: { title: 'A Tale', name: 'Tale', description: 'A short one.', credits: 'By Ada.' },
};
const compiledWith = (change) => compileStory(storyFiles({ start: ending() }, { 'game.json': { ...GAME, ...change } }));

test('the texts of game.json are translated with the story’s', () => {
  const ids = storyTexts(compiledWith()).map(({ id }) => id);
  expect(ids.slice(0, 4)).toEqual(['game/title', 'game/name', 'game/description', 'game/credits']);
});

test.each([
  [{ storage: undefined }, 'storage: This is missing.'],
  [{ id: '../up' }, 'id: This is made of small letters, digits and "-".'],
  [{ menu: { picture: 'rom', music: 'theme' } }, 'menu.picture: "rom" is not a setting. Did you mean "room"?'],
  [{ languages: ['en', 'pt_br'] }, 'languages[1]: A language is a tag such as "es" or "pt-BR".'],
  [{ languages: ['es'] }, 'languages: List "en", which the story is written in.'],
])('%j is refused by its field', (change, message) => {
  expect(compiledWith(change).problems.map(describeProblem)).toEqual([`story/game.json › ${message}`]);
});

test.each(["Ada's {Tale}", "{'}'{{ '' #"])('the title %s is shown as it is written', (title) => {
  expect(compileCatalogue('en', { title: literalMessage(title) }).messages.title({})).toBe(title);
});
