import { writeFileSync } from 'node:fs';
import { rowsOf, sheetOf } from '../../src/compiler/text/sheet.ts';
import { runCommand } from '../story/command.ts';
import { jobFromArguments } from './options.ts';

const USAGE = `npm run text:export -- <file.xlsx> [options]   Writes every text of the game, in reading order.
  --lang <tag>   add a column for this translation, such as es
  --book <id>    only this book's texts
  --dir <folder> a game other than story/`;

runCommand(async () => {
  const job = jobFromArguments(USAGE);
  if (!job) return true;
  const rows = rowsOf(job.story, job.texts, job.translation);
  writeFileSync(job.file, await sheetOf(rows, job.translation?.locale));
  console.log(`${job.file}: ${rows.length} texts`);
  return true;
});
