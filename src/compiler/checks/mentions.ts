/** Every id that a book, a scene or an achievement refers to, with the field that it is written in. */
import { partsOf } from '../../engine/conditions.ts';
import { asideWay } from '../../engine/interactions/aside.ts';
import type { Question, Way } from '../../engine/interactions/question.ts';
import { isLine, questionIn, questionOf } from '../../engine/interactions/questions.ts';
import type { Condition, Grants, Line, Passage, Target, Variants } from '../../engine/schema.ts';
import type { Book, Entry, Scene, Story } from '../../engine/story.ts';
import { placeholdersIn } from '../../engine/text.ts';

// biome-ignore format: a word list reads better as a paragraph
export type Kind =
  | 'setting' | 'track' | 'sound' | 'character' | 'item' | 'piece of evidence' | 'book' | 'scene' | 'ending'
  | 'word' | 'case' | 'piece of evidence or item'
  | 'scene in this book' | 'counter in this book' | 'chapter in this book' | 'flag set in this book'
  | 'person or fact introduced in this book' | 'choice or evidence in this book' | 'ending of an inherited book'
  | 'typed variable' | 'variable typed in this book or one it inherits';

export interface Mention {
  field: string;
  kind: Kind;
  id: string;
}

const FACT = 'person or fact introduced in this book';
const BY_PERSON = ['moods', 'poses', 'enter', 'exit', 'marks', 'gestures', 'presence'] as const;

function mention(field: string, kind: Kind, ids: string | string[] | undefined): Mention[] {
  return [ids ?? []].flat().map((id) => ({ field, kind, id }));
}

export function inText(field: string, ...texts: (string | undefined)[]): Mention[] {
  const names = texts.flatMap((text) => placeholdersIn(text ?? ''));
  return mention(field, 'variable typed in this book or one it inherits', names);
}

export function inCondition(field: string, condition: Condition | undefined): Mention[] {
  return partsOf(condition).flatMap((part) => [
    ...mention(`${field}.via`, 'choice or evidence in this book', part.via),
    ...mention(`${field}.from`, 'scene in this book', part.from),
    ...mention(`${field}.visited`, 'scene in this book', part.visited),
    ...mention(`${field}.knows`, FACT, part.knows),
    ...mention(`${field}.flag`, 'flag set in this book', part.flag),
    ...mention(`${field}.item`, 'item', part.item),
    ...mention(`${field}.evidence`, 'piece of evidence', part.evidence),
    ...mention(`${field}.word`, 'word', part.word),
    ...mention(`${field}.typed`, 'typed variable', Object.keys(part.typed ?? {})),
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

function inGrants(field: string, { items, spends, evidence, words }: Grants): Mention[] {
  return [
    ...mention(`${field}.items`, 'item', items),
    ...mention(`${field}.spends`, 'item', spends),
    ...mention(`${field}.evidence`, 'piece of evidence', evidence),
    ...mention(`${field}.words`, 'word', words),
  ];
}

function inWay(way: Way): Mention[] {
  const within = (name: string): string => [way.field, name].filter(Boolean).join('.');
  return [
    ...inText(way.field, way.label, way.note, way.lacks),
    ...inCondition(within('if'), way.if).map((it) => ({ ...it, field: way.ifField ?? it.field })),
    ...inCondition(within('needs'), way.needs),
    ...inCondition(within('unless'), way.unless),
    ...mention(within('relies'), FACT, way.relies),
    ...inGrants(way.field, way.gives),
    ...mention(within('effects'), 'counter in this book', Object.keys(way.gives.effects ?? {})),
    ...inTarget(within('nextScene'), way.nextScene),
    ...inPassage(within('lines'), way.lines),
  ];
}

function inQuestion(question: Question | null): Mention[] {
  if (!question) return [];
  const { field, texts, sets = {}, ways } = question;
  return [...inText(field, ...texts, ...Object.values(sets)), ...ways.flatMap(inWay)];
}

export function inVariants(field: string, variants: Variants | string = []): Mention[] {
  if (typeof variants === 'string') return inText(field, variants);
  return variants.flatMap((it, index) => [...inCondition(`${field}[${index}].if`, it.if), ...inText(field, it.text)]);
}

function inLine(line: Line): Mention[] {
  const field = `lines[${line.id}]`;
  return [
    ...inCondition(`${field}.if`, line.if),
    ...mention(`${field}.speaker`, 'character', line.speaker),
    ...mention(`${field}.cast`, 'character', line.cast),
    ...mention(`${field}.to`, 'character', line.to),
    ...BY_PERSON.flatMap((name) => mention(`${field}.${name}`, 'character', Object.keys(line[name] ?? {}))),
    ...inCondition(`${field}.unless`, line.unless),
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
    if (isLine(part)) return inLine(part);
    if ('aside' in part) {
      const way = asideWay(part);
      return [
        ...mention(`${way.field}.person`, 'character', part.person),
        ...mention(`${way.field}.shows`, 'piece of evidence or item', part.shows),
        ...inWay(way),
      ];
    }
    if (!('if' in part)) return inQuestion(questionIn(part));
    const block = `${field}[${index}]`;
    return [
      ...inCondition(`${block}.if`, part.if),
      ...inPassage(`${block}.lines`, part.lines),
      ...inPassage(`${block}.else`, part.else),
    ];
  });
}

export function inScene(story: Story, scene: Scene): Mention[] {
  const { ending } = scene;
  return [
    ...mention('bg', 'setting', scene.bg),
    ...mention('bgm', 'track', scene.bgm),
    ...mention('cast', 'character', scene.cast),
    ...mention('marks', 'character', Object.keys(scene.marks ?? {})),
    ...inText('title', scene.title),
    ...inText('caption', scene.caption),
    ...inPassage('lines', scene.lines),
    ...inQuestion(questionOf(story, scene)),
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
    ...mention('chapters', 'chapter in this book', book.chapters?.flat()),
    ...mention('knowsAfter', 'ending of an inherited book', Object.keys(book.knowsAfter ?? {})),
    ...(book.contradicts ?? []).flatMap((it, index) => inCondition(`contradicts[${index}].if`, it.if)),
    ...Object.entries(book.scenery ?? {}).flatMap(([name, holds]) => inCondition(`scenery.${name}`, holds)),
    ...(book.board ?? []).flatMap(({ id, values }) => inVariants(`board[${id}].values`, values)),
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
