import { statSync } from 'node:fs';
import { build } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { configFor } from '../../vite.config.ts';
import { GAME_FOLDER } from '../art/game/folder.ts';
import { runCommand } from '../story/command.ts';
import { writeItchZip } from './itch-zip.ts';

runCommand(async () => {
  await build({ ...configFor(GAME_FOLDER), configFile: false, logLevel: 'warn' });
  // Only now, so that the build is what reports a fault in game.json.
  const { GAME } = await import('#game/identity');
  const zipPath = `release/${GAME.id}-${manifest.version}-itch.zip`;
  const files = writeItchZip('dist', zipPath);
  console.log(`${zipPath}: ${files.length} files, ${(statSync(zipPath).size / 1e6).toFixed(1)} MB`);
  return true;
});
