import { readFileSync, statSync } from 'node:fs';
import { compileStory } from '../../src/compiler/story/compile.ts';
import { readStoryFiles } from '../../src/compiler/story/load.ts';
import { locatedIn } from '../../src/compiler/story/locate.ts';
import { mergeSheet } from '../../src/compiler/text/merge.ts';
import { MAX_SHEET_BYTES, readSheet } from '../../src/compiler/text/returned-sheet.ts';
import { runCommand } from '../story/command.ts';
import { jobFromArguments } from './options.ts';

const USAGE = `npm run text:import -- <file.xlsx> [options]   Takes back the texts that were edited in an exported sheet.
  --lang <tag>   the translation that it was exported with
  --dir <folder> a game other than story/`;

runCommand(async () => {
  const job = jobFromArguments(USAGE);
  if (!job) return true;
  const { file, folders, story, texts, translation } = job;
  if (statSync(file).size > MAX_SHEET_BYTES)
    throw new Error(`${file} is over the limit of ${MAX_SHEET_BYTES / 1e6} MB.`);
  const rows = await readSheet(readFileSync(file), translation?.locale);
  const { edits, reworded, translated, replaced, faults } = mergeSheet(story, texts, rows, folders, translation);
  const { files } = edits;
  const drafts = Object.entries(readStoryFiles(folders.story)).map(([path, text]) => [
    path,
    files[`${folders.story}/${path}`] ?? text,
  ]);
  const refusals =
    faults.length > 0
      ? faults
      : compileStory(Object.fromEntries(drafts)).problems.map((it) => locatedIn(folders.story, it));
  if (refusals.length > 0) throw new Error(`${refusals.join('\n')}\nNothing was written.`);
  edits.write();
  for (const note of replaced) console.log(note);
  for (const path of Object.keys(files).sort()) console.log(path);
  console.log(`Reworded: ${reworded}.${translation ? ` Translated: ${translated}.` : ''}`);
  return true;
});
