import { expect, test } from 'vitest';
import { effectOf, emotionOf, frameOf, musicOf, stagingOf } from './staging.ts';

const story = {
  characters: { ...Object.fromEntries([...'abcdef'].map((id) => [id, { figure: id }])), voice: {} },
  backgrounds: { room: {}, yard: {}, portrait: { composed: true } },
  books: { tale: { bgm: 'theme', chapterMusic: { Two: 'second' } } },
};
const scene = { book: 'tale', chapter: 'One', bg: 'room', caption: 'A room.', cast: ['a', 'b'] };
const staged = (...lines) => {
  const written = lines.map((line) => ({ text: 'Well.', ...line }));
  return stagingOf(story, scene, written);
};
const castOf = (...lines) => staged(...lines).cast.map(({ id, pose, lit }) => `${id} ${pose}${lit ? '' : ' dim'}`);

test('music comes from the scene, or else its chapter, or else its book', () => {
  const scenes = [{ ...scene, chapter: 'Two', bgm: 'own' }, { ...scene, chapter: 'Two' }, scene];
  expect(scenes.map((it) => musicOf(story, it))).toEqual(['own', 'second', 'theme']);
});

test('a change of setting, caption or music lasts', () => {
  const change = { bg: 'yard', caption: 'A yard.', bgm: 'tense' };
  expect(staged(change, {})).toMatchObject(change);
});

test('a speaker joins and is the one lit, unless offstage or only a voice', () => {
  expect(castOf({ speaker: 'c' })).toEqual(['a stand dim', 'b stand dim', 'c stand']);
  expect(castOf({ speaker: 'c', offstage: true }, { speaker: 'voice' })).toEqual(['a stand', 'b stand']);
});

test('on a full stage a new speaker takes the last place', () => {
  expect(staged({ cast: [...'abcde'] }, { speaker: 'f' }).cast.map(({ id }) => id)).toEqual([...'abcdf']);
});

test('nobody stands before a picture with its people painted in', () => {
  expect(castOf({ bg: 'portrait', speaker: 'a' })).toEqual([]);
});

test('a pose follows the emotion, but someone sitting stays so until stood up or moved elsewhere', () => {
  const [sit, fright] = [{ poses: { a: 'sit' } }, { speaker: 'a', emotion: 'afraid' }];
  expect(castOf(fright)[0]).toBe('a recoil');
  expect(castOf(sit, fright)[0]).toBe('a sit');
  expect(castOf(sit, { speaker: 'a', pose: 'stand' })[0]).toBe('a stand');
  expect(castOf(sit, { bg: 'yard' })[0]).toBe('a stand');
});

test.each([
  [{ text: 'How dare you!' }, 'angry', 'shake'],
  [{ text: 'How dare you.' }, 'angry', undefined],
  [{ text: 'How dare you!', emotion: 'wry', effect: 'pulse' }, 'wry', 'pulse'],
  [{ text: 'Who is there?' }, 'wary', undefined],
  [{ text: 'It is Tuesday.' }, 'neutral', undefined],
])('%j is %s', (line, emotion, effect) => {
  expect([emotionOf(line), effectOf({ speaker: 'a', ...line })]).toEqual([emotion, effect]);
});

test('an ending may name its own frame', () => {
  expect([scene, { ...scene, ending: { picture: 'portrait' } }].map(frameOf)).toEqual(['room', 'portrait']);
});
