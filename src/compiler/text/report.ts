/** The translations' part in story:check and story:stamp. */
import { resolve } from 'node:path';
import { type Compiled, compileStory } from '../story/compile.ts';
import { readStoryFiles } from '../story/load.ts';
import { locatedIn } from '../story/locate.ts';
import type { Problem } from '../story/problem.ts';
import { Edits } from './edits.ts';
import { FOLDERS, loadLanguages, localesInWork } from './project.ts';

/** Prints how each language stands, and returns the number of faults. A stale or missing text is not one. */
export function checkLanguages(compiled: Compiled, story: string, only?: string): number {
  const folders = story === FOLDERS.story ? FOLDERS : { story };
  const { texts, translations } = loadLanguages(compiled, folders, localesInWork(compiled, folders));
  const isAskedFor = ({ file }: Problem): boolean => !only || file.includes(`${only}/translations/`);
  const wanted = texts.filter(({ kind, book }) => kind !== 'form' && (!only || book === only));
  let faults = 0;
  for (const [locale, { status }] of translations) {
    const [problems, stale] = [status.problems.filter(isAskedFor), status.stale.filter(isAskedFor)];
    const done = wanted.filter((text) => status.usable.has(text)).length;
    for (const problem of problems) console.error(locatedIn('', problem));
    for (const problem of stale) console.log(locatedIn('', problem));
    console.log(`${locale}: ${done} of ${wanted.length} texts translated, ${stale.length} stale`);
    faults += problems.length;
  }
  return faults;
}

/** Records, for each bare translation under these paths or else anywhere, the original as it reads now. */
export function stampTranslations(story: string, paths: string[]): void {
  const folders = { ...FOLDERS, story };
  const { translations } = loadLanguages(compileStory(readStoryFiles(story)), folders);
  const isAskedFor = (file: string): boolean =>
    paths.length === 0 || paths.some((it) => resolve(file).startsWith(resolve(it)));
  const edits = new Edits();
  for (const translation of translations.values()) {
    for (const [source, wording] of translation.status.usable) {
      const entry = translation.entries.get(source.id);
      if (entry && !entry.of && isAskedFor(entry.file)) edits.translate(folders, translation, source, wording);
    }
  }
  edits.write();
  for (const file of Object.keys(edits.files)) console.log(`${file}: stamped`);
}
