import { getNodeValue } from 'jsonc-parser';
import { HELD_CATALOGUES, type Story } from '../../engine/story.ts';
import { checkReferences } from '../checks/references.ts';
import { bookSchema } from '../schema/book.ts';
import { catalogueSchemas } from '../schema/catalogues.ts';
import { explainIssues } from '../schema/explain-issues.ts';
import { fileOf } from '../schema/fields.ts';
import { GAME_FILE, GAME_KEY, type GameFile, gameSchema } from '../schema/game.ts';
import { sceneSchema } from '../schema/scene.ts';
import { type Field, fieldsOf } from '../schema/walk.ts';
import { expand } from './expand.ts';
import { inferDefaults } from './infer.ts';
import { parseJson } from './json.ts';
import type { Problem } from './problem.ts';

export { describeProblem, type Problem } from './problem.ts';

export interface Compiled {
  story: Story;
  /** Missing where game.json is, or is malformed. Books can be checked and read without it, but not built. */
  game?: GameFile;
  /** The file that each entry came from, by keys such as "scenes/hall" and "books/tale". */
  files: Record<string, string>;
  /** The prose, references and declarations of each well-formed entry, by the same keys. */
  fields: Record<string, Field[]>;
  problems: Problem[];
}

const SCHEMAS = { ...catalogueSchemas, books: bookSchema, scenes: sceneSchema };

export function bookOfFile(file: string): string | undefined {
  return file.includes('/') ? file.split('/')[0] : undefined;
}

function tableOfFile(file: string): keyof typeof SCHEMAS {
  const name = file.replace(/^.*\/|\.json$/g, '');
  if (name === 'book') return 'books';
  return Object.hasOwn(catalogueSchemas, name) ? (name as keyof typeof SCHEMAS) : 'scenes';
}

function addEntries(
  { story, files, fields, problems }: Compiled,
  file: string,
  entries: Record<string, unknown>,
): void {
  const table = tableOfFile(file);
  const book = bookOfFile(file);
  const schema = fileOf(SCHEMAS[table]);
  for (const [id, entry] of Object.entries(entries)) {
    const place = { file, scene: table === 'books' ? undefined : id };
    const earlier = files[`${table}/${id}`];
    if (earlier) {
      problems.push({ ...place, message: `The id "${id}" is already used in story/${earlier}.` });
      continue;
    }
    files[`${table}/${id}`] = file;
    const { data, error } = schema.safeParse({ [id]: entry });
    const issues = (error?.issues ?? [])
      .flatMap((issue) => (issue.code === 'invalid_key' ? issue.issues : [issue]))
      .map((issue) => ({ ...issue, path: issue.path.slice(1) }));
    problems.push(...explainIssues(issues, entry, schema).map((fault) => ({ ...place, ...fault })));
    const home = table === 'books' ? { id } : table === 'scenes' ? { id, book } : { book };
    if (!data) continue;
    Object.assign(story[table], { [id]: { ...data[id], ...home } });
    fields[`${table}/${id}`] = fieldsOf(SCHEMAS[table], entry, { isScene: table === 'scenes' });
  }
}

function addGame(compiled: Compiled, written: unknown): void {
  const { data, error } = gameSchema.safeParse(written);
  compiled.problems.push(
    ...explainIssues(error?.issues ?? [], written, gameSchema).map((it) => ({ file: GAME_FILE, ...it })),
  );
  if (!data) return;
  compiled.game = data;
  compiled.files[GAME_KEY] = GAME_FILE;
  compiled.fields[GAME_KEY] = fieldsOf(gameSchema, written);
}

/** From the text of each story file, by its path, to one story and everything wrong with how it is written. */
export function compileStory(texts: Record<string, string>): Compiled {
  const story: Story = {
    books: {},
    scenes: {},
    characters: {},
    backgrounds: {},
    effects: {},
    props: {},
    tracks: {},
    sounds: {},
    evidence: {},
    items: {},
    words: {},
    cases: {},
    achievements: {},
    owners: {},
  };
  const compiled: Compiled = { story, files: {}, fields: {}, problems: [] };
  const unreadable = new Set<string | undefined>();

  for (const [file, text] of Object.entries(texts)) {
    const table = tableOfFile(file);
    const book = bookOfFile(file);
    if (file !== GAME_FILE && (table === 'scenes' || table === 'books') && !(book && `${book}/book.json` in texts)) {
      compiled.problems.push({ file, message: 'This is outside any book. A book is a folder with a book.json.' });
      continue;
    }
    const { tree, faults } = parseJson(text);
    compiled.problems.push(...faults.map((fault) => ({ file, ...fault })));
    if (!tree) {
      unreadable.add(book);
      continue;
    }
    const { $schema: _, ...content } = getNodeValue(tree);
    if (file === GAME_FILE) addGame(compiled, content);
    else addEntries(compiled, file, table === 'books' && book ? { [book]: content } : content);
  }

  // Whatever an unreadable file declares would look unknown, and bury the one real error.
  const isReadable = ({ file }: Problem): boolean => !unreadable.has(undefined) && !unreadable.has(bookOfFile(file));
  const problems = [...compiled.problems, ...expand(compiled), ...checkReferences(compiled).filter(isReadable)];
  inferDefaults(story);
  for (const name of HELD_CATALOGUES)
    for (const [id, { book }] of Object.entries(story[name])) story.owners[`${name}/${id}`] = { book };
  return { ...compiled, problems };
}
