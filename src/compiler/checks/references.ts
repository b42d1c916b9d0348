import type { Way } from '../../engine/interactions/question.ts';
import { contentsOf, isLine, questionIn, questionOf } from '../../engine/interactions/questions.ts';
import { endingsOf, lookUp, type Scene, type Story, scenesOf } from '../../engine/story.ts';
import type { Compiled } from '../story/compile.ts';
import { type Fault, nearMiss, type Problem } from '../story/problem.ts';
import { directionFaults } from './directions.ts';
import {
  inAchievement,
  inBook,
  inCondition,
  inScene,
  inText,
  inVariants,
  type Kind,
  type Mention,
} from './mentions.ts';
import { sentenceFaults } from './sentences.ts';

/** A kind is left out when a malformed entry might have declared more of it. */
type Known = Partial<Record<Kind, Set<string>>>;

export function variablesSetBy(story: Story, scene: Scene): string[] {
  return Object.keys(questionOf(story, scene)?.sets ?? {});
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
    'piece of evidence or item': new Set([...declared(files, 'evidence'), ...declared(files, 'items')]),
    word: declared(files, 'words'),
    case: declared(files, 'cases'),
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
  const contents = scenes.map((scene) => contentsOf(story, scene));
  const grants = contents.flatMap(({ lines, ways }) => [...lines, ...ways.map((way) => way.gives)]);
  const choices = contents.flatMap(({ ways }) => ways.flatMap((way) => (way.nextScene && way.id) || []));
  return {
    ...known,
    'chapter in this book': new Set(scenes.map((scene) => scene.chapter)),
    'flag set in this book': new Set(grants.flatMap((it) => it.flags ?? [])),
    'person or fact introduced in this book': new Set([
      ...(book.knows ?? []),
      ...Object.values(book.knowsAfter ?? {}).flat(),
      ...grants.flatMap((it) => it.introduces ?? []),
    ]),
    'choice or evidence in this book': new Set([...choices, ...declared(files, 'evidence')]),
    'ending of an inherited book': new Set(lenders.flatMap((lender) => endingsOf(story, lender))),
    'variable typed in this book or one it inherits': new Set(
      [id, ...lenders].flatMap((it) => scenesOf(story, it)).flatMap((it) => variablesSetBy(story, it)),
    ),
  };
}

function unknown(mentions: Mention[], known: Known): Fault[] {
  const once = new Map(mentions.map((mention) => [JSON.stringify(mention), mention]));
  return [...once.values()].flatMap(({ field, kind, id }) => {
    const ids = known[kind];
    const article = /^[aeiou]/.test(kind) ? 'an' : 'a';
    return !ids || ids.has(id) ? [] : [{ field, message: `"${id}" is not ${article} ${kind}.${nearMiss(id, ids)}` }];
  });
}

function repeated(named: { id?: string; field: string }[]): Fault[] {
  return named
    .filter(({ id }, index) => id && named.findIndex((other) => other.id === id) < index)
    .map(({ id, field }) => ({ field, message: `The id "${id}" is used twice in this scene.` }));
}

/** Any evidence can be presented, so its id is taken though the scene may never mention it. */
function namedLikeEvidence(ways: Way[]): Fault[] {
  const evidence = ways.filter((way) => way.isFallback).map(({ id }) => id);
  return ways
    .filter(({ id, isFallback }) => !isFallback && evidence.includes(id))
    .map(({ id, field }) => ({
      field,
      message: `"${id}" is also evidence that can be presented here. Use another id.`,
    }));
}

function ownIdFaults(story: Story, scene: Scene): Fault[] {
  const { parts, lines, ways } = contentsOf(story, scene);
  const lineIds = lines.map(({ id }) => id);
  const inline = parts.flatMap((part) => questionIn(part)?.inline ?? []);
  const timeout = questionOf(story, scene)?.timeout?.way;
  const exits = questionOf(story, scene)?.ways.flatMap((way) => way.id ?? []) ?? [];
  const stray = (field: string, id: string | undefined, kind: string, ids: string[]): Fault[] =>
    id && !ids.includes(id) ? [{ field, message: `"${id}" is not a ${kind} in this scene.${nearMiss(id, ids)}` }] : [];
  const first = parts.find((part) => isLine(part) || 'aside' in part || questionIn(part));
  return [
    ...repeated([...lineIds, ...inline].map((id) => ({ id, field: `lines[${id}]` }))),
    ...repeated(ways.filter((way) => !way.isFallback)),
    ...namedLikeEvidence(ways),
    ...stray('timeoutChoiceId', timeout, 'choice', exits),
    ...parts.flatMap((part) =>
      'aside' in part ? stray(`lines[${part.aside}].until`, part.until, 'line', lineIds) : [],
    ),
    ...(first === lines[0]
      ? []
      : [{ field: 'lines', message: 'A scene begins with a line, before any reply or aside.' }]),
  ];
}

function unlistedChapter(story: Story, { book, chapter }: Scene): Fault[] {
  const isListed = lookUp(story.books, book)?.chapters?.flat().includes(chapter) ?? true;
  return isListed ? [] : [{ field: 'chapter', message: `"${chapter}" is not among the book's "chapters".` }];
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
    report('scenes', scene.id, [
      ...unknown(inScene(story, scene), knownIn(scene.book)),
      ...ownIdFaults(story, scene),
      ...unlistedChapter(story, scene),
      ...directionFaults(story, scene),
      ...(scene.sentence ? sentenceFaults(scene.sentence) : []),
    ]);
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
  for (const table of ['evidence', 'words'] as const) {
    for (const [id, entry] of Object.entries(story[table])) {
      if (entry.case) report(table, id, unknown([{ field: 'case', kind: 'case', id: entry.case }], everywhere));
    }
  }
  for (const [id, { open, book }] of Object.entries(story.cases))
    report('cases', id, unknown(inCondition('open', open), knownIn(book)));
  const facts = [...byBook.values()].map((known) => known['person or fact introduced in this book']);
  const anyBook: Known = {
    ...everywhere,
    'person or fact introduced in this book': facts.every(Boolean)
      ? new Set(facts.flatMap((it) => [...(it ?? [])]))
      : undefined,
  };
  for (const [id, { about, book }] of Object.entries(story.characters)) {
    // A shared person may recall a book that has been taken out, so there only a likely slip is a fault.
    const isSlip = ({ kind, id: name }: Mention): boolean => nearMiss(name, anyBook[kind] ?? []) !== '';
    report(
      'characters',
      id,
      unknown(
        inVariants('about', about).filter((it) => book || isSlip(it)),
        anyBook,
      ),
    );
  }
  for (const [id, achievement] of Object.entries(story.achievements)) {
    const book = 'at' in achievement.when ? lookUp(story.scenes, achievement.when.at)?.book : undefined;
    report('achievements', id, unknown(inAchievement(achievement), knownIn(book)));
  }
  return problems;
}
