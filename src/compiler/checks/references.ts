/** Checks that every id and placeholder refers to something. */
import { contentsOf } from '../../engine/interactions/questions.ts';
import { findScene, lookUp, type Scene, type Story } from '../../engine/story.ts';
import { placeholdersIn } from '../../engine/text.ts';
import { FACT } from '../schema/fields.ts';
import { rulesOf } from '../schema/interactions/kinds.ts';
import { placeFaults } from '../schema/interactions/search.ts';
import type { IdKind } from '../schema/roles.ts';
import type { Field } from '../schema/walk.ts';
import { bookOfFile, type Compiled } from '../story/compile.ts';
import { type Fault, nearMiss, type Problem } from '../story/problem.ts';
import { directionFaults } from './directions.ts';
import { idsIn, type Known, knownEverywhere, knownInBook, VARIABLE } from './known-ids.ts';
import { sceneIdFaults } from './scene-ids.ts';

interface Reference {
  field: string;
  kind: IdKind;
  id: string;
  isPlaceholder?: boolean;
}

function referencesIn(fields: Field[]): Reference[] {
  return fields.flatMap(({ field, value, role: { refersTo, prose } }): Reference[] => {
    if (refersTo) return [{ field, kind: refersTo, id: value }];
    return prose ? placeholdersIn(value).map((id) => ({ field, kind: VARIABLE, id, isPlaceholder: true })) : [];
  });
}

function unknown(references: Reference[], known: Known): Fault[] {
  // A placeholder may name a counter too.
  const isCounter = ({ id, isPlaceholder }: Reference): boolean =>
    Boolean(isPlaceholder && known['counter in this book']?.has(id));
  const strays = references.filter((it) => known[it.kind]?.has(it.id) === false && !isCounter(it));
  return [...new Map(strays.map((it) => [JSON.stringify(it), it])).values()].map(({ field, kind, id }) => ({
    field,
    message: `"${id}" is not ${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}.${nearMiss(id, known[kind] ?? [])}`,
  }));
}

/** Two texts of one name would share a translation. */
function clashingTexts(fields: Field[]): Fault[] {
  const seen = new Set<string>();
  return fields
    .filter(({ role, name }) => role.prose && !role.isShared && seen.size === seen.add(name).size)
    .map(({ field, name }) => ({
      field,
      message: `Another text here is also "${name}". Give one of them another id.`,
    }));
}

function unlistedChapter(story: Story, { book, chapter }: Scene): Fault[] {
  const isListed = lookUp(story.books, book)?.chapters?.flat().includes(chapter) ?? true;
  return isListed ? [] : [{ field: 'chapter', message: `"${chapter}" is not among the book's "chapters".` }];
}

function sceneFaults(story: Story, scene: Scene): Fault[] {
  return [
    ...sceneIdFaults(story, scene),
    ...unlistedChapter(story, scene),
    ...directionFaults(story, scene),
    ...contentsOf(story, scene).questions.flatMap((question) =>
      (rulesOf(question).faults?.(question.spec, story) ?? []).map(({ field, message }) => ({
        field: [question.field, field].filter(Boolean).join('.'),
        message,
      })),
    ),
  ];
}

function formerIdProblems({ story, files }: Compiled): Problem[] {
  const owners = new Map(Object.keys(story.scenes).map((id) => [id, id]));
  return Object.values(story.scenes).flatMap((scene) =>
    (scene.formerIds ?? []).flatMap((id) => {
      const owner = owners.get(id);
      owners.set(id, owner ?? scene.id);
      const place = { file: files[`scenes/${scene.id}`] ?? '', scene: scene.id, field: 'formerIds' };
      return owner ? [{ ...place, message: `"${id}" already means the scene "${owner}".` }] : [];
    }),
  );
}

export function checkReferences(compiled: Compiled): Problem[] {
  const { story, files, fields } = compiled;
  const everywhere = knownEverywhere(compiled);
  const byBook = new Map(idsIn(files, 'books').map((id) => [id, { ...everywhere, ...knownInBook(compiled, id) }]));
  const knownIn = (book = ''): Known => byBook.get(book) ?? everywhere;
  const facts = [...byBook.values()].map((known) => known[FACT]);
  const inAnyBook: Known = {
    ...everywhere,
    [FACT]: facts.every(Boolean) ? new Set(facts.flatMap((it) => [...(it ?? [])])) : undefined,
  };

  const faultsOf = (table: string, id: string, book: string | undefined, references: Reference[]): Fault[] => {
    if (table === 'characters') {
      // A shared person may recall a book that has been taken out, so there only a likely slip is a fault.
      const isSlip = (it: Reference): boolean => nearMiss(it.id, inAnyBook[it.kind] ?? []) !== '';
      return unknown(book ? references : references.filter(isSlip), inAnyBook);
    }
    if (table === 'achievements') {
      const when = lookUp(story.achievements, id)?.when;
      return unknown(references, knownIn(when && 'at' in when ? lookUp(story.scenes, when.at)?.book : undefined));
    }
    const scene = table === 'scenes' ? findScene(story, id) : undefined;
    const places = table === 'cases' ? placeFaults(story, lookUp(story.cases, id)?.places) : [];
    return [...unknown(references, knownIn(book)), ...places, ...(scene ? sceneFaults(story, scene) : [])];
  };

  // A book's faults come first, then its scenes', then the catalogues'.
  const order = (key: string): number => ['scenes', 'books'].indexOf(key.split('/')[0] ?? '');
  const problems = Object.entries(fields)
    .sort(([a], [b]) => order(b) - order(a))
    .flatMap(([key, own]) => {
      const [table = '', id = ''] = key.split('/');
      const file = files[key] ?? '';
      const faults = faultsOf(table, id, bookOfFile(file), referencesIn(own));
      const place = { file, scene: table === 'books' || !id ? undefined : id };
      return (faults.length > 0 ? faults : clashingTexts(own)).map((fault) => ({ ...place, ...fault }));
    });
  return [...problems, ...formerIdProblems(compiled)];
}
