import { statSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };
import { runCommand } from '../story/command.ts';
import { writeItchZip } from './itch-zip.ts';

runCommand(() => {
  const zipPath = `release/${manifest.name}-${manifest.version}-itch.zip`;
  const files = writeItchZip('dist', zipPath);
  console.log(`${zipPath}: ${files.length} files, ${(statSync(zipPath).size / 1e6).toFixed(1)} MB`);
  return true;
});
