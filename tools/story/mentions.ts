/** Every id that a book, a scene or an achievement refers to, with the field that it is written in. */
import { partsOf } from '../../src/engine/explore-conditions.ts';
import type { Condition, Line, Outcome, Passage, Target } from '../../src/engine/schema.ts';
import type { Book, Entry, Scene } from '../../src/engine/story.ts';
import { placeholdersIn } from '../../src/engine/text.ts';

// biome-ignore format: a word list reads better as a paragraph
export type Kind =
  | 'setting' | 'track' | 'sound' | 'character' | 'item' | 'piece of evidence' | 'book' | 'scene' | 'ending'
  | 'scene in this book' | 'counter in this book' | 'chapter in this book' | 'flag set in this book'
  | 'person or fact introduced in this book' | 'choice or evidence in this book' | 'ending of an inherited book'
  | 'typed variable' | 'variable typed in this book or one it inherits';

export interface Mention {
  field: string;
  kind: Kind;
  id: string;
}

const FACT = 'person or fact introduced in this book';

function mention(field: string, kind: Kind, ids: string | string[] | undefined): Mention[] {
  return [ids ?? []].flat().map((id) => ({ field, kind, id }));
}

export function inText(field: string, ...texts: (string | undefined)[]): Mention[] {
  const names = texts.flatMap((text) => placeholdersIn(text ?? ''));
  return mention(field, 'variable typed in this book or one it inherits', names);
}

function inCondition(field: string, condition: Condition | undefined): Mention[] {
  return partsOf(condition).flatMap((part) => [
    ...mention(`${field}.via`, 'choice or evidence in this book', part.via),
    ...mention(`${field}.from`, 'scene in this book', part.from),
    ...mention(`${field}.visited`, 'scene in this book', part.visited),
    ...mention(`${field}.knows`, FACT, part.knows),
    ...mention(`${field}.flag`, 'flag set in this book', part.flag),
    ...mention(`${field}.item`, 'item', part.item),
    ...mention(`${field}.evidence`, 'piece of evidence', part.evidence),
    ...mention(`${field}.seenEnding`, 'ending', part.seenEnding),
    ...mention(`${field}.lastEnding`, 'ending of an inherited book', part.lastEnding),
    ...mention(field, 'counter in this book', Object.keys(part.counters ?? {})),
  ]);
}

function inTarget(field: string, target: Target | undefined): Mention[] {
  if (!Array.isArray(target)) return mention(field, 'scene in this book', target);
  return target.flatMap((branch, index) => [
    ...mention(`${field}[${index}].scene`, 'scene in this book', branch.scene),
    ...inCondition(`${field}[${index}].if`, branch.if),
  ]);
}

function inGrants(field: string, { items, spends, evidence }: Line | Outcome): Mention[] {
  return [
    ...mention(`${field}.items`, 'item', items),
    ...mention(`${field}.spends`, 'item', spends),
    ...mention(`${field}.evidence`, 'piece of evidence', evidence),
  ];
}

function inOutcome(field: string, outcome: Outcome): Mention[] {
  return [
    ...inGrants(field, outcome),
    ...mention(`${field}.effects`, 'counter in this book', Object.keys(outcome.effects ?? {})),
    ...inTarget(`${field}.nextScene`, outcome.nextScene),
  ];
}

function inLine(line: Line): Mention[] {
  const field = `lines[${line.id}]`;
  return [
    ...inCondition(`${field}.if`, line.if),
    ...mention(`${field}.speaker`, 'character', line.speaker),
    ...mention(`${field}.cast`, 'character', line.cast),
    ...mention(`${field}.moods`, 'character', Object.keys(line.moods ?? {})),
    ...mention(`${field}.poses`, 'character', Object.keys(line.poses ?? {})),
    ...mention(`${field}.bg`, 'setting', line.bg),
    ...mention(`${field}.bgm`, 'track', line.bgm),
    ...mention(`${field}.sound`, 'sound', line.sound),
    ...mention(`${field}.relies`, FACT, line.relies),
    ...inText(`${field}.text`, line.text),
    ...inText(`${field}.caption`, line.caption),
    ...inGrants(field, line),
  ];
}

function inPassage(field: string, passage: Passage = []): Mention[] {
  return passage.flatMap((part, index) => {
    if (!('lines' in part)) return inLine(part);
    const block = `${field}[${index}]`;
    return [
      ...inCondition(`${block}.if`, part.if),
      ...inPassage(`${block}.lines`, part.lines),
      ...inPassage(`${block}.else`, part.else),
    ];
  });
}

export function inScene(scene: Scene): Mention[] {
  const { choices = [], input, present, ending } = scene;
  return [
    ...mention('bg', 'setting', scene.bg),
    ...mention('bgm', 'track', scene.bgm),
    ...mention('cast', 'character', scene.cast),
    ...inText('title', scene.title),
    ...inText('caption', scene.caption),
    ...inPassage('lines', scene.lines),
    ...choices.flatMap((choice) => {
      const field = `choices[${choice.id}]`;
      return [
        ...inText(field, choice.label, choice.note, choice.lacks),
        ...inCondition(`${field}.if`, choice.if),
        ...inCondition(`${field}.needs`, choice.needs),
        ...mention(`${field}.relies`, FACT, choice.relies),
        ...inOutcome(field, choice),
      ];
    }),
    ...inText('input', input?.label, input?.submit, input?.blank, ...Object.values(input?.derive ?? {})),
    ...inTarget('input.nextScene', input?.nextScene),
    ...inText('present.prompt', present?.prompt),
    ...(present?.answers ?? []).flatMap((answer, index) => [
      ...mention(`present.answers[${index}].accepts`, 'piece of evidence', answer.accepts),
      ...inOutcome(`present.answers[${index}]`, answer),
    ]),
    ...(present ? inOutcome('present.otherwise', present.otherwise) : []),
    ...inTarget('nextScene', scene.nextScene),
    ...inText('ending.label', ending?.label),
    ...mention('ending.picture', 'setting', ending?.picture),
    ...mention('ending.sound', 'sound', ending?.sound),
  ];
}

export function inBook(book: Book): Mention[] {
  return [
    ...inTarget('start', book.start),
    ...mention('bgm', 'track', book.bgm),
    ...mention('chapterMusic', 'chapter in this book', Object.keys(book.chapterMusic ?? {})),
    ...mention('chapterMusic', 'track', Object.values(book.chapterMusic ?? {})),
    ...mention('opensAfter.endings', 'ending', book.opensAfter?.endings),
    ...mention('inherits', 'book', book.inherits),
    ...mention('magic', 'variable typed in this book or one it inherits', book.magic),
  ];
}

export function inAchievement({ when }: Entry<'achievements'>): Mention[] {
  if ('scenes' in when) return mention('when.scenes', 'scene', when.scenes);
  if ('endings' in when) return mention('when.endings', 'ending', when.endings);
  if ('evidence' in when) return mention('when.evidence', 'piece of evidence', when.evidence);
  if ('every' in when) return mention('when.book', 'book', when.book);
  if ('typed' in when) return mention('when.typed', 'typed variable', when.typed);
  return [...mention('when.at', 'scene', when.at), ...inCondition('when.if', when.if)];
}
