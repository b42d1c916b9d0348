import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeItchZip } from './itch-zip.ts';
import { folderWith } from './testing/folder.ts';

test('the zip holds the game at its root, without the service worker', () => {
  const game = {
    'index.html': '<script src="./assets/game.js"></script>',
    'assets/game.js': 'play()',
    'assets/workbox-window-1.js': 'a chunk of the game',
    'audio/rêve.ogg': 'tune',
  };
  const zipPath = join(folderWith({}), 'release', 'game.zip');
  writeItchZip(folderWith({ ...game, 'sw.js': '', 'sw.js.map': '', 'workbox-9a1b.js': '' }), zipPath);
  const unzipped = Object.entries(unzipSync(readFileSync(zipPath))).map(([path, bytes]) => [path, strFromU8(bytes)]);
  expect(Object.fromEntries(unzipped)).toEqual(game);
});

test('a refusal names every problem and leaves no earlier zip', () => {
  const crowd = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`${index}.txt`, '']));
  const dist = folderWith({ ...crowd, 'index.html': '<script src="/game.js"></script>' });
  const zipPath = join(folderWith({ 'game.zip': 'earlier' }), 'game.zip');
  expect(() => writeItchZip(dist, zipPath)).toThrow(/\n- There are 1001 files.*\n- .*absolute URL \/game\.js/);
  expect(existsSync(zipPath)).toBe(false);
});

test('a game that has not been built is refused', () => {
  const folder = folderWith({});
  expect(() => writeItchZip(join(folder, 'dist'), join(folder, 'game.zip'))).toThrow('Run "npm run build" first.');
});
