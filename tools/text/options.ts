/** What text:export and text:import both begin with. */
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { SOURCE_LOCALE } from '../../src/compiler/messages/catalogue.ts';
import { compileStory } from '../../src/compiler/story/compile.ts';
import { readStoryFiles } from '../../src/compiler/story/load.ts';
import { locatedIn } from '../../src/compiler/story/locate.ts';
import { nearMiss } from '../../src/compiler/story/problem.ts';
import { FOLDERS, type Folders, loadLanguages } from '../../src/compiler/text/project.ts';
import type { Text } from '../../src/compiler/text/texts.ts';
import type { Translation, TranslationStatus } from '../../src/compiler/text/translations.ts';
import type { Story } from '../../src/engine/story.ts';

export interface Job {
  file: string;
  folders: Folders;
  story: Story;
  /** Those of one book, if `--book` names it. */
  texts: Text[];
  translation?: Translation & { status: TranslationStatus };
}

const OTHER_FORMATS: Record<string, string> = {
  '.csv': 'a CSV file',
  '.tsv': 'a TSV file',
  '.ods': 'an OpenDocument spreadsheet',
  '.xls': 'an Excel 97 workbook',
  '.numbers': 'a Numbers document',
};

function localeOf(tag: string): string {
  let locale: string;
  try {
    locale = new Intl.Locale(tag.replaceAll('_', '-')).toString();
  } catch {
    throw new Error(`"${tag}" is not a language tag, such as es or pt-BR.`);
  }
  if (locale === SOURCE_LOCALE) throw new Error('English is the original: leave --lang out.');
  return locale;
}

/** Null once it has printed the usage. */
export function jobFromArguments(usage: string): Job | null {
  const options = {
    lang: { type: 'string' },
    book: { type: 'string' },
    dir: { type: 'string', default: FOLDERS.story },
    help: { type: 'boolean' },
  } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  if (values.help) {
    console.log(usage);
    return null;
  }
  const [file] = positionals;
  if (positionals.length !== 1 || !file) throw new Error(`Name one .xlsx file.\n${usage}`);
  const format = OTHER_FORMATS[extname(file).toLowerCase()];
  if (format)
    throw new Error(
      `${file} is ${format}, from which italics and struck-out words cannot be read. Use an Excel workbook (.xlsx), which any spreadsheet program can open and save.`,
    );
  if (!file.toLowerCase().endsWith('.xlsx')) throw new Error(`Name one .xlsx file.\n${usage}`);
  const folders = { ...FOLDERS, story: values.dir };
  const compiled = compileStory(readStoryFiles(folders.story));
  if (compiled.problems.length > 0)
    throw new Error(compiled.problems.map((it) => locatedIn(folders.story, it)).join('\n'));
  const { book } = values;
  const books = Object.keys(compiled.story.books);
  if (book !== undefined && !books.includes(book))
    throw new Error(`There is no book "${book}".${nearMiss(book, books)}`);
  const locales = values.lang ? [localeOf(values.lang)] : [];
  const { texts, translations } = loadLanguages(compiled, folders, locales);
  const [translation] = translations.values();
  if (translation?.problems.length) throw new Error(translation.problems.map((it) => locatedIn('', it)).join('\n'));
  return {
    file,
    folders,
    story: compiled.story,
    texts: texts.filter((text) => !book || text.book === book),
    translation,
  };
}
