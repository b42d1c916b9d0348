// Makes `npm start` and `npm test` complete on a fresh clone, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @type {(path: string) => boolean} */
const has = (path) => existsSync(join(ROOT, path));

/** @type {(path: string) => { version?: string, packages?: Record<string, { version: string, optional?: boolean }> }} */
const read = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** @returns {boolean} */
function isUpToDate() {
  // npm writes this file last, so an install that was interrupted has none.
  if (!has('node_modules/.package-lock.json')) return false;
  const { '': _project, ...locked } = read('package-lock.json').packages ?? {};
  // An optional package that is missing is another platform's binary.
  return Object.entries(locked).every(([folder, { version, optional }]) =>
    has(`${folder}/package.json`) ? read(`${folder}/package.json`).version === version : optional,
  );
}

if (!isUpToDate()) {
  console.log('Installing the packages in package-lock.json…');
  // The flags outrank what an outer npm command, or NODE_ENV=production, leaves in the environment.
  const command = 'npm ci --include=dev --global=false --dry-run=false --no-audit --no-fund';
  process.exitCode = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).status ?? 1;
}
