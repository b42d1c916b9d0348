import { scenesOf } from '../../src/engine/explore-conditions.ts';
import { endingsOf } from '../../src/engine/explore-memory.ts';
import { allLines, allOutcomes, lookUp, type Scene, type Story } from '../../src/engine/story.ts';
import type { Compiled } from './compile.ts';
import { inAchievement, inBook, inScene, inText, type Kind, type Mention } from './mentions.ts';
import { nearMiss, type Problem } from './problem.ts';

/** A kind is left out when a malformed entry might have declared more of it. */
type Known = Partial<Record<Kind, Set<string>>>;
type Fault = Pick<Problem, 'field' | 'message'>;

export function variablesSetBy({ input }: Scene): string[] {
  return input ? [input.variable, ...Object.keys(input.derive ?? {})] : [];
}

/** Malformed entries count too: their own errors are enough. */
function declared(files: Compiled['files'], table: keyof Story, folder = ''): Set<string> {
  const keys = Object.keys(files).filter((key) => key.startsWith(`${table}/`) && files[key]?.startsWith(folder));
  return new Set(keys.map((key) => key.slice(table.length + 1)));
}

function knownEverywhere({ story, files }: Compiled): Known {
  const scenes = declared(files, 'scenes');
  return {
    setting: declared(files, 'backgrounds'),
    track: declared(files, 'tracks'),
    sound: declared(files, 'sounds'),
    character: declared(files, 'characters'),
    item: declared(files, 'items'),
    'piece of evidence': declared(files, 'evidence'),
    book: declared(files, 'books'),
    scene: scenes,
    ending: new Set([...scenes].filter((id) => lookUp(story.scenes, id)?.ending || !lookUp(story.scenes, id))),
    'typed variable': new Set(Object.values(story.scenes).flatMap((scene) => scene.input?.variable ?? [])),
  };
}

function knownInBook({ story, files }: Compiled, id: string): Known {
  const isWhole = (book: string): boolean =>
    declared(files, 'scenes', `${book}/`).size === scenesOf(story, book).length;
  const book = lookUp(story.books, id);
  const known: Known = {
    'scene in this book': declared(files, 'scenes', `${id}/`),
    'counter in this book': book && new Set(Object.keys(book.counters)),
  };
  if (!book || ![id, ...(book.inherits ?? [])].every(isWhole)) return known;
  const scenes = scenesOf(story, id);
  const lenders = book.inherits ?? [];
  const grants = scenes.flatMap((scene) => [...allLines(scene.lines), ...allOutcomes(scene)]);
  const choices = scenes.flatMap((scene) => scene.choices ?? []).map((choice) => choice.id);
  return {
    ...known,
    'chapter in this book': new Set(scenes.map((scene) => scene.chapter)),
    'flag set in this book': new Set(grants.flatMap((it) => it.flags ?? [])),
    'person or fact introduced in this book': new Set([
      ...(book.knows ?? []),
      ...grants.flatMap((it) => it.introduces ?? []),
    ]),
    'choice or evidence in this book': new Set([...choices, ...declared(files, 'evidence')]),
    'ending of an inherited book': new Set(lenders.flatMap((lender) => endingsOf(story, lender))),
    'variable typed in this book or one it inherits': new Set(
      [id, ...lenders].flatMap((it) => scenesOf(story, it)).flatMap(variablesSetBy),
    ),
  };
}

function unknown(mentions: Mention[], known: Known): Fault[] {
  return mentions.flatMap(({ field, kind, id }) => {
    const ids = known[kind];
    const article = /^[aeiou]/.test(kind) ? 'an' : 'a';
    return !ids || ids.has(id) ? [] : [{ field, message: `"${id}" is not ${article} ${kind}.${nearMiss(id, ids)}` }];
  });
}

function repeated(field: string, ids: string[]): Fault[] {
  return ids
    .filter((id, index) => ids.indexOf(id) < index)
    .map((id) => ({ field: `${field}[${id}]`, message: `The id "${id}" is used twice in this scene.` }));
}

function ownIdFaults({ lines, choices = [], present, timeoutChoiceId: timeout }: Scene): Fault[] {
  const choiceIds = choices.map((choice) => choice.id);
  const faults = [
    ...repeated(
      'lines',
      allLines(lines).map((line) => line.id),
    ),
    ...repeated('choices', choiceIds),
    ...repeated('present.answers', present?.answers.flatMap((answer) => answer.accepts) ?? []),
  ];
  if (!timeout || choiceIds.includes(timeout)) return faults;
  const message = `"${timeout}" is not a choice in this scene.${nearMiss(timeout, choiceIds)}`;
  return [...faults, { field: 'timeoutChoiceId', message }];
}

export function checkReferences(compiled: Compiled): Problem[] {
  const { story, files } = compiled;
  const everywhere = knownEverywhere(compiled);
  const byBook = new Map(
    [...declared(files, 'books')].map((id) => [id, { ...everywhere, ...knownInBook(compiled, id) }]),
  );
  const knownIn = (book = ''): Known => byBook.get(book) ?? everywhere;
  const problems: Problem[] = [];
  const report = (table: keyof Story, id: string, faults: Fault[]): void => {
    const place = { file: files[`${table}/${id}`] ?? '', scene: table === 'books' ? undefined : id };
    problems.push(...faults.map((fault) => ({ ...place, ...fault })));
  };

  for (const book of Object.values(story.books)) report('books', book.id, unknown(inBook(book), knownIn(book.id)));
  const owners = new Map(Object.keys(story.scenes).map((id) => [id, id]));
  for (const scene of Object.values(story.scenes)) {
    report('scenes', scene.id, [...unknown(inScene(scene), knownIn(scene.book)), ...ownIdFaults(scene)]);
    for (const id of scene.formerIds ?? []) {
      const owner = owners.get(id);
      if (owner)
        report('scenes', scene.id, [{ field: 'formerIds', message: `"${id}" already means the scene "${owner}".` }]);
      else owners.set(id, scene.id);
    }
  }
  for (const table of ['evidence', 'items'] as const) {
    for (const [id, { name, note, book }] of Object.entries(story[table])) {
      report(table, id, unknown([...inText('name', name), ...inText('note', note)], knownIn(book)));
    }
  }
  for (const [id, achievement] of Object.entries(story.achievements)) {
    const book = 'at' in achievement.when ? lookUp(story.scenes, achievement.when.at)?.book : undefined;
    report('achievements', id, unknown(inAchievement(achievement), knownIn(book)));
  }
  return problems;
}
