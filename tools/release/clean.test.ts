import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ownFiles } from './testing/folder.ts';

test('removes what builds leave and nothing else, with nothing installed, and can be run twice', () => {
  const built = ['dist/a', 'release/1.0.0/a', 'sheets/a', 'test-results/a', 'playwright-report/a', 'desktop/out/a'];
  const kept = ['src/a', 'tools/release/a', 'desktop/shell/a', 'desktop/node_modules/a/dist/a', 'docs/a.tgz'];
  const paths = [...built, 'game-1.0.0.tgz', ...kept];
  const root = folderWith({
    ...Object.fromEntries(paths.map((path) => [path, ''])),
    ...ownFiles('package.json', 'tools/release/clean.js'),
  });
  for (const cwd of [join(root, 'tools'), root]) {
    execFileSync(process.execPath, [join(root, 'tools/release/clean.js')], { cwd });
    expect(paths.filter((path) => existsSync(join(root, path)))).toEqual(kept);
  }
});
