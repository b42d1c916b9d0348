import { expect, test } from 'vitest';
import { fillText, textParts } from '../../engine/text.ts';
import { book, ending, scene, smallStory } from '../testing/small-story.ts';

const lineIn = (line, rest = {}) =>
  smallStory({ start: ending({ lines: [line] }) }, { 'tale/book.json': book(rest) }).scenes.start.lines[0];

test('music comes from the scene, or else its chapter, or else its book; chapters are counted', () => {
  const track = { title: 'A Track', description: 'A tune.' };
  const settled = (rest) =>
    smallStory(
      {
        last: ending({ chapter: 'Two', bgm: 'own' }),
        middle: scene({ chapter: 'Two', nextScene: 'last' }),
        start: scene({ nextScene: 'middle' }),
      },
      {
        'tracks.json': { theme: track, second: track, own: track },
        'tale/book.json': book({ chapterMusic: { Two: 'second' }, ...rest }),
      },
    );
  const told = ({ scenes, books }) =>
    Object.values(scenes).map((it) => `${it.bgm} ${it.chapterNumber}/${books.tale.chapterCount}`);
  expect(told(settled())).toEqual(['own 2/2', 'second 2/2', 'theme 1/2']);
  expect(told(settled({ chapters: [['One', 'Two']] }))).toEqual(['own 1/1', 'second 1/1', 'theme 1/1']);
});

test.each([
  [{ text: 'How dare you!' }, 'angry', 'shake'],
  [{ text: 'How dare you.' }, 'angry', undefined],
  [{ text: 'How dare you!', emotion: 'wry', effect: 'pulse' }, 'wry', 'pulse'],
  [{ text: 'How dare you!', effect: 'none' }, 'angry', undefined],
  [{ text: 'No, I’m scared!' }, 'afraid', 'darken'],
  [{ text: 'I’m not afraid!' }, 'determined', undefined],
  [{ text: "Don't be scared!" }, 'determined', undefined],
  [{ text: 'You are afraid!' }, 'determined', undefined],
  [{ text: 'I’m afraid we are shut!' }, 'determined', undefined],
  [{ text: 'Nothing is impossible!' }, 'determined', undefined],
  [{ text: 'You liar!' }, 'angry', 'shake'],
  [{ text: 'Who is there?' }, 'wary', undefined],
  [{ text: 'It is Tuesday.' }, undefined, undefined],
])('%j is %s', (line, emotion, effect) => {
  const settled = lineIn({ speaker: 'ada', ...line });
  expect([settled.emotion, settled.effect]).toEqual([emotion, effect]);
});

test('markup gives emphasis and a pause', () => {
  expect(textParts(lineIn('It was *you*. | Yes.', { markup: true }).text, { variables: {} })).toEqual([
    { text: 'It was ', typed: false },
    { text: 'you', typed: false, emphasis: true },
    { text: '.', typed: false },
    { text: ' Yes.', typed: false, pause: true },
  ]);
});

test.each([
  ['A *star* | here.', false, 'A *star* | here.'],
  ['5 * 3 * 2, and a note*.', true, '5 * 3 * 2, and a note*.'],
  ['\\*Not\\* stressed.', true, '*Not* stressed.'],
])('"%s" with markup %s keeps its asterisks', (text, markup, shown) => {
  expect(fillText(lineIn(text, { markup }).text, { variables: {} })).toBe(shown);
});

test('what a player types is never markup', () => {
  expect(textParts('{power}', { variables: { power: '*a* | \ufdd0b' } })).toEqual([
    { text: '*a* | \ufdd0b', typed: true },
  ]);
});
