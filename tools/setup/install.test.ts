import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ownFiles } from '../release/testing/folder.ts';

/** A clone whose one development dependency is a tarball beside it, so that no registry is needed. */
function freshClone() {
  const root = folderWith({ ...ownFiles('tools/setup/install.js'), 'package.json': '{"type":"module"}', 'pen/a': '' });
  const env = { ...process.env, npm_config_offline: 'true', npm_config_cache: folderWith({}) };
  const run = (command, more) => execSync(command, { cwd: root, env: { ...env, ...more }, stdio: 'pipe' }).toString();
  const lock = (version) => {
    writeFileSync(join(root, 'pen/package.json'), JSON.stringify({ name: 'pen', version }));
    run(`npm pack ./pen && npm install --save-dev --package-lock-only ./pen-${version}.tgz`);
  };
  lock('1.0.0');
  return {
    root,
    lock,
    install: (more) => run('node tools/setup/install.js', more),
    installed: () => JSON.parse(readFileSync(join(root, 'node_modules/pen/package.json'), 'utf8')).version,
  };
}

test('installs once, and again only when a package is lost or the lock file moves on', () => {
  const { root, lock, install, installed } = freshClone();
  install({ NODE_ENV: 'production' });
  expect(installed()).toBe('1.0.0');
  expect(install()).toBe('');

  rmSync(join(root, 'node_modules/pen'), { recursive: true });
  install();
  expect(installed()).toBe('1.0.0');

  lock('2.0.0');
  install();
  expect(installed()).toBe('2.0.0');
});

test('fails when npm does', () => {
  const { root, install } = freshClone();
  rmSync(join(root, 'pen-1.0.0.tgz'));
  expect(() => install({ npm_config_cache: folderWith({}) })).toThrow('ENOENT');
});
