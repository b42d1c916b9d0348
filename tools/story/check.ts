import { fork } from 'node:child_process';
import { parseArgs } from 'node:util';
import { ownFileWarnings } from '../../src/compiler/media/own-files.ts';
import { proveStory, SET_LIMIT } from '../../src/compiler/proof/prove.ts';
import { bookOfFile, compileStory } from '../../src/compiler/story/compile.ts';
import { missingMedia, readStoryFiles } from '../../src/compiler/story/load.ts';
import { locatedIn } from '../../src/compiler/story/locate.ts';
import { nearMiss, type Problem } from '../../src/compiler/story/problem.ts';
import { checkLanguages } from '../../src/compiler/text/report.ts';
import { runCommand } from './command.ts';

const USAGE = `npm run story:check [-- options]   Proves the story for every play, with up to ${SET_LIMIT} sets of states a book.
  --book <id>      only this book
  --dir <folder>   a story folder other than story/`;

function stagingWarnings(folder: string, only?: string): Promise<Problem[]> {
  const child = fork(new URL('../art/staging-process.ts', import.meta.url), [
    `--dir=${folder}`,
    `--book=${only ?? ''}`,
  ]);
  return new Promise((resolve, reject) => {
    child.once('message', (warnings) => resolve(warnings as Problem[]));
    child.once('close', () => reject(new Error('The pictures could not be checked, because of the error above.')));
  });
}

runCommand(async () => {
  const { values } = parseArgs({
    options: { book: { type: 'string' }, dir: { type: 'string', default: 'story' }, help: { type: 'boolean' } },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const texts = readStoryFiles(values.dir);
  const books = Object.keys(texts).flatMap((file) => file.match(/^([^/]+)\/book\.json$/)?.[1] ?? []);
  if (books.length === 0) throw new Error(`There is no book in ${values.dir}. A book is a folder with a book.json.`);
  const only = values.book;
  if (only && !books.includes(only)) throw new Error(`There is no book "${only}".${nearMiss(only, books)}`);

  const compiled = compileStory(texts);
  const isAskedFor = ({ file }: Problem): boolean => !only || (bookOfFile(file) ?? only) === only;
  const missing = missingMedia(compiled, '.', values.dir).filter(isAskedFor);
  // The painters are loaded only for a story that has them all.
  const staging = compiled.problems.length + missing.length === 0 ? stagingWarnings(values.dir, only) : [];
  const proof = proveStory(compiled, { only });
  const faults = [...compiled.problems, ...proof.problems].filter(isAskedFor);
  for (const problem of [...faults, ...missing]) console.error(locatedIn(values.dir, problem));

  for (const warning of [...ownFileWarnings(compiled, values.dir), ...(await staging)].filter(isAskedFor))
    console.log(locatedIn(values.dir, warning));

  for (const id of only ? [only] : books) {
    if (!proof.books.some(({ book }) => book === id)) console.log(`${id}: not played, because of the errors above`);
  }
  for (const { book, scenes, words, sets, endings, endingsReached } of proof.books) {
    console.log(
      `${book}: ${scenes} scenes, ${words} words, ${sets} sets of states, ${endingsReached} of ${endings} endings reached`,
    );
  }
  // A story that does not compile would make its translations look broken too.
  const mistranslated = compiled.problems.length > 0 ? 0 : checkLanguages(compiled, values.dir, only);
  const isSound = faults.length + mistranslated + missing.length === 0;
  console.log(
    isSound
      ? 'Every play is covered; nothing was sampled.\nThe story is sound.'
      : `Problems in the story: ${faults.length + mistranslated}. Missing art or audio files: ${missing.length}.`,
  );
  return isSound;
});
