import { join, resolve, sep } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { fileFor, GAME_URL, isGamePage } from './address.ts';

const DIST = resolve('dist');

test('the names that saves belong to never change', () => {
  expect([GAME_URL, manifest.productName]).toEqual(['starwood://game/', 'Starwood Academy']);
});

test.each([
  ['', 'index.html'],
  ['?book=1#top', 'index.html'],
  ['assets/game-1.js?v=2', 'assets/game-1.js'],
  ['audio/r%C3%AAve%201.ogg', 'audio/rêve 1.ogg'],
])('"%s" names %s', (path, file) => {
  expect(fileFor(GAME_URL + path, DIST)).toBe(join(DIST, file));
});

test.each(['..%2Fa', 'a%2F..%2F..%2Fa', '..%5Ca', 'a%5C..%5C..%5Ca', '..%20/a', 'C:/a', 'a%00', '%E0%A4%A'])(
  '"%s" names nothing',
  (path) => {
    expect(fileFor(GAME_URL + path, DIST)).toBeUndefined();
  },
);

test('no address leads out of dist', () => {
  const piece = fc.constantFrom('..', '.', '/', '\\', '%2e', '%2f', '%5c', '%25', '%', 'a', 'dist', '?');
  const staysInside = (pieces) => ((fileFor(GAME_URL + pieces.join(''), DIST) ?? DIST) + sep).startsWith(DIST + sep);
  fc.assert(fc.property(fc.array(piece), staysInside), { seed: 1, numRuns: 2000 });
});

test('the window may reload the game and go nowhere else', () => {
  const game = [GAME_URL, `${GAME_URL}index.html`, `${GAME_URL}?a#b`];
  const others = [`${GAME_URL}icon.png`, 'starwood://games/', 'starwood://game@a/', 'https://game/', 'file:///', ''];
  expect([...game, ...others].filter(isGamePage)).toEqual(game);
});
