// Runs before anything is installed, so it imports only Node's own modules.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { stepsFor } from './steps.js';

const FOLDERS = { root: new URL('../..', import.meta.url), desktop: new URL('..', import.meta.url) };

try {
  const [task = '', ...args] = process.argv.slice(2);
  const { version } = JSON.parse(readFileSync(new URL('package.json', FOLDERS.root), 'utf8'));
  for (const { folder, command } of stepsFor(task, args, version)) {
    console.log(`\n${folder}> ${command}`);
    execSync(command, { cwd: FOLDERS[folder], stdio: 'inherit' });
  }
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
