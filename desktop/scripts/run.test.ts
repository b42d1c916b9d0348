import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ownFiles } from '../../tools/release/testing/folder.ts';

function release(version) {
  const scripts = { lint: 'echo lint passed', test: 'exit 1', build: 'mkdir dist' };
  const root = folderWith({
    ...ownFiles('desktop/scripts/run.js', 'desktop/scripts/steps.js'),
    'package.json': JSON.stringify({ version: '1.0.0', scripts }),
    'tools/setup/install.js': '',
    'desktop/package.json': '{ "type": "module" }',
    'desktop/package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }',
  });
  const result = spawnSync(process.execPath, [join(root, 'desktop/scripts/run.js'), 'release:windows', version], {
    encoding: 'utf8',
    env: { ...process.env, npm_config_offline: 'true' },
  });
  return { ...result, isBuilt: existsSync(join(root, 'dist')) };
}

test('a bad version stops a release before anything runs', () => {
  expect(release('next')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('not a version') });
});

test('failing tests stop a release before it builds', () => {
  expect(release('1.0.0')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('lint passed'),
    stderr: expect.stringContaining('Command failed: npm test'),
    isBuilt: false,
  });
});
