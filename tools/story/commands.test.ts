import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { missingMedia, readStoryFiles } from '../../src/compiler/story/load.ts';
import {
  compiledStory,
  ending,
  input,
  scene,
  sequel,
  storyFiles,
  TWO_ENDINGS,
} from '../../src/compiler/testing/small-story.ts';

vi.setConfig({ testTimeout: 60_000 });

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'story-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const TSX = createRequire(import.meta.url).resolve('tsx/cli');

function run(cwd, tool, ...args) {
  return spawnSync(process.execPath, [TSX, resolve(`tools/story/${tool}.ts`), ...args], { cwd, encoding: 'utf8' });
}

test('a draft fails the check until it is stamped', () => {
  const media = { 'story/art/settings/room.ts': '', 'assets/music/theme.mp3': '', 'assets/sounds/bell.mp3': '' };
  const draft = Object.entries(storyFiles({ start: ending({ lines: [{ id: undefined }] }) }));
  const project = folderOf({ ...media, ...Object.fromEntries(draft.map(([path, text]) => [`story/${path}`, text])) });
  expect(run(project, 'check')).toMatchObject({ status: 1, stderr: expect.stringContaining('story:stamp') });
  expect(run(project, 'stamp').status).toBe(0);
  expect(run(project, 'check')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('1 of 1 endings'),
  });
});

test('a transcript has what was typed and what is remembered', () => {
  const tale = { ...TWO_ENDINGS, start: scene({ input: input('pick') }), pick: TWO_ENDINGS.start };
  const lines = [{ if: { lastEnding: 'lost' }, lines: ['{power} failed.'], else: ['{power} won.'] }];
  const folder = folderOf(storyFiles(tale, sequel({ again: ending({ lines }) })));
  const { stdout, status } = run(
    folder,
    'read',
    '--dir',
    '.',
    '--book',
    'sequel',
    '--after',
    'won,lost',
    '--power',
    'Moss',
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining('Moss failed.')]);
  expect(run(folder, 'read', '--dir', '.', 'wim')).toMatchObject({
    status: 1,
    stderr: '"wim" is not open in "pick", which offers win, lose. Did you mean "win"?\n',
  });
});

test('a file that is not UTF-8 is refused by name', () => {
  const folder = folderOf({ 'old.json': Buffer.from('"café"', 'latin1') });
  expect(() => readStoryFiles(folder)).toThrow(/old\.json: .*utf-8/);
});

test('a setting needs its painter, and a track or sound its recording', () => {
  const compiled = compiledStory(TWO_ENDINGS, {
    'tale/backgrounds.json': { westCorridor: { label: 'West', description: 'Dark.' } },
  });
  const root = folderOf({ 'story/art/settings/room.ts': '', 'assets/music/theme.mp3': '' });
  expect(missingMedia(compiled, root)).toEqual([
    {
      file: 'tale/backgrounds.json',
      scene: 'westCorridor',
      message: 'There is no story/tale/art/settings/west-corridor.ts.',
    },
    { file: 'sounds.json', scene: 'bell', message: 'There is no assets/sounds/bell.mp3.' },
  ]);
});

test('a setting’s ambience needs its recording', () => {
  const compiled = compiledStory(TWO_ENDINGS, {
    'tale/backgrounds.json': { attic: { label: 'Attic', description: 'Wet.', ambience: 'rainn' } },
  });
  expect(missingMedia(compiled, folderOf({ 'assets/ambience/rain.mp3': '' }))).toContainEqual({
    file: 'tale/backgrounds.json',
    scene: 'attic',
    field: 'ambience',
    message: expect.stringMatching(/^There is no assets\/ambience\/rainn.mp3.+"rain"/),
  });
});

test('a figure needs its look', () => {
  const compiled = compiledStory(TWO_ENDINGS, {
    'characters.json': { ada: { name: 'Ada', color: '#ffffff', figure: 'lunna' } },
  });
  expect(missingMedia(compiled)[0]).toMatchObject({
    scene: 'ada',
    field: 'figure',
    message: expect.stringContaining('"luna"?'),
  });
});
