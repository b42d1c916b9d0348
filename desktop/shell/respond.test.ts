import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../tools/release/testing/folder.ts';
import { GAME_URL } from './address.ts';
import { respond } from './respond.ts';

const fetchFile = async (fileUrl) => new Response(await readFile(new URL(fileUrl)));

test.each([
  ['', 200, 'the game'],
  ['gone.js', 404, 'Not found'],
  ['..%2Fnotes.txt', 404, 'Not found'],
])('"%s" is answered with %i from a folder with an awkward name', async (path, status, text) => {
  const folder = folderWith({ 'Games #1 100%/index.html': 'the game', 'notes.txt': 'not the game' });
  const response = await respond(GAME_URL + path, join(folder, 'Games #1 100%'), fetchFile);
  expect([response.status, await response.text()]).toEqual([status, text]);
});
