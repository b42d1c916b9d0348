import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseJson } from '../../src/compiler/story/json.ts';
import { stampLines } from '../../src/compiler/story/line-ids.ts';
import { readText, storyPaths } from '../../src/compiler/story/load.ts';
import { stampTranslations } from '../../src/compiler/text/report.ts';
import { runCommand } from './command.ts';

const USAGE =
  'npm run story:stamp [-- <folder or files>]   Adds an id to every line that has none, and marks each new translation as made from today’s English.';

function stampFile(path: string): boolean {
  const before = readText(path);
  const { tree, faults } = parseJson(before);
  for (const { field, message } of faults) console.error(`${path} › ${field}: ${message}`);
  if (!tree || faults.length > 0) return false;
  const { text, added } = stampLines(before, tree, Math.random);
  if (added > 0) {
    writeFileSync(path, text);
    console.log(`${path}: ${added} stamped`);
  }
  return true;
}

runCommand(() => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { help: { type: 'boolean' } } });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const paths = positionals.length > 0 ? positionals : ['story'];
  const areStamped = paths
    .flatMap((path) => (statSync(path).isDirectory() ? storyPaths(path).map((file) => join(path, file)) : [path]))
    .map(stampFile)
    .every(Boolean);
  const game = positionals.find((path) => existsSync(join(path, 'game.json'))) ?? 'story';
  if (areStamped && existsSync(game)) stampTranslations(game, positionals);
  return areStamped;
});
