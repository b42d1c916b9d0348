import { expect, test } from 'vitest';
import { limitProblems } from './itch-limits.ts';

const named = (...paths) => paths.map((path) => ({ path, bytes: 1 }));
const sized = (...sizes) => sizes.map((bytes, index) => ({ path: `${index}.ogg`, bytes }));

test.each([
  ['files', sized(...Array(1000).fill(1)), sized(...Array(1001).fill(1)), 'There are 1001 files; the limit is 1000.'],
  ['a path', named('a'.repeat(240)), named('a'.repeat(241)), 'is 241 characters long; the limit is 240.'],
  ['one file', sized(200e6), sized(200e6 + 1), '0.ogg is 201 MB; the limit for one file is 200 MB.'],
  ['all files', sized(200e6, 200e6, 100e6), sized(200e6, 200e6, 100e6 + 1), 'come to 501 MB; the limit is 500 MB.'],
])('the limit on %s may be met but not passed', (_, atLimit, overLimit, message) => {
  expect(limitProblems(atLimit)).toEqual([]);
  expect(limitProblems(overLimit)).toEqual([expect.stringContaining(message)]);
});

test('files and folders may not differ only by case', () => {
  expect(limitProblems(named('a/Moon.png', 'a/moon.png', 'Art/x.png', 'art/y.png', 'b/moon.png'))).toEqual([
    'a/Moon.png and a/moon.png differ only by case. Rename one.',
    'Art and art differ only by case. Rename one.',
  ]);
});
