// An install from a git URL runs `prepare` and never `prepack`, but so does `npm ci` in a checkout.
// npm sets npm_package_resolved only when it is about to pack the folder, which is when dist/ is needed.
import { spawnSync } from 'node:child_process';

const { npm_package_resolved: folderBeingPacked, ...env } = process.env;

if (folderBeingPacked) {
  // The variable is kept from the install, which runs this script again. Standard output belongs to `npm pack`.
  const { status } = spawnSync('node tools/setup/install.js && npm run build', {
    shell: true,
    env,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
