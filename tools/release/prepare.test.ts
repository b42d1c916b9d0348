import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith, ownFiles } from './testing/folder.ts';

const BUILD = `import fs from 'node:fs';
fs.mkdirSync('dist', { recursive: true });
fs.appendFileSync('dist/index.html', 'built');
console.log('The build talks.');`;

function standIn(build = BUILD) {
  const scripts = { prepare: 'node tools/release/prepare.js', build: 'node build.js' };
  return folderWith({
    ...ownFiles('tools/release/prepare.js'),
    'package.json': JSON.stringify({ name: 'stand-in', version: '1.0.0', type: 'module', files: ['dist'], scripts }),
    'tools/setup/install.js': `import { execSync } from 'node:child_process'; execSync('npm install');`,
    'build.js': build,
  });
}

function run(command, cwd) {
  const env = { ...process.env, npm_config_offline: 'true', npm_config_cache: folderWith({}) };
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function installedPage(spec) {
  const user = folderWith({ 'package.json': '{}' });
  run(`npm install "${spec}"`, user);
  return readFileSync(join(user, 'node_modules/stand-in/dist/index.html'), 'utf8');
}

test('installing in a checkout builds nothing', () => {
  const checkout = standIn();
  run('npm install && npm ci', checkout);
  expect(existsSync(join(checkout, 'dist'))).toBe(false);
});

test('npm pack builds once and keeps its own output readable', () => {
  const checkout = standIn();
  const [{ filename }] = JSON.parse(run('npm pack --json', checkout));
  expect(installedPage(join(checkout, filename))).toBe('built');
});

test('an install from a git URL builds once', () => {
  const checkout = standIn();
  const commit = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m Start';
  run(`git init && git add . && ${commit}`, checkout);
  expect(installedPage(`git+${pathToFileURL(checkout)}`)).toBe('built');
});

test('a failed build stops npm pack', () => {
  expect(() => run('npm pack', standIn('throw new Error("No pictures")'))).toThrow('No pictures');
});
