import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../release/testing/folder.ts';
import { findChromium } from './chromium.ts';

test('takes CHROME_PATH, or else the first browser on PATH', () => {
  const root = folderWith({ 'a/chromium/not-a-browser': '', 'b/google-chrome': '', 'c/chromium': '', mine: '' });
  const PATH = ['a', 'missing', 'b', 'c'].map((folder) => join(root, folder)).join(delimiter);
  expect(findChromium({ PATH })).toBe(join(root, 'b/google-chrome'));
  expect(findChromium({ PATH, CHROME_PATH: join(root, 'mine') })).toBe(join(root, 'mine'));
});

test('a wrong CHROME_PATH is an error, not a reason to use another browser', () => {
  const root = folderWith({ chromium: '' });
  expect(() => findChromium({ PATH: root, CHROME_PATH: join(root, 'gone') })).toThrow('which is not a file');
});
