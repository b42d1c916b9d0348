/** A sentence with blanks, filled from the words that the player has collected. */
import { holds } from '../conditions.ts';
import type { Condition, Outcome, Passage } from '../schema.ts';
import type { State } from '../state.ts';
import { lookUp, type Story } from '../story.ts';
import { fillText } from '../text.ts';
import { nextQuestion } from './next.ts';
import { isOpen, type Move, type Question, type Taken, type Way } from './question.ts';

/** By blank, the words that fit. A blank that is left out takes any. */
type Pattern = Record<string, string[]>;
/** By blank, the word written in it. */
export type Filling = Record<string, string>;

interface Match {
  words: Pattern;
  if?: Condition;
}

export interface Sentence {
  notice?: string;
  prompt: string;
  text: string;
  /** A translation may give `forms`: a word's wording in this blank, by its id, or by "id@other" beside another word. */
  blanks: Record<string, { label: string; words: string[]; forms?: Record<string, string> }>;
  truths: (Omit<Outcome, 'words'> & Match & { id: string })[];
  mistakes?: (Match & { lines: Passage })[];
  hints: string[];
  leave?: Outcome;
}

/** A filling with no more than this many blanks wrong is "close". */
const CLOSE = 2;
const BLANK = /\[([\w-]+)\]/;

/** The sentence's fixed words and its blanks, in order. */
export function piecesOf({ text }: Sentence): ({ text: string } | { blank: string })[] {
  return text.split(BLANK).flatMap((piece, index): ReturnType<typeof piecesOf> => {
    if (index % 2 === 1) return [{ blank: piece }];
    return piece ? [{ text: piece }] : [];
  });
}

/** A word as it reads in a blank, agreeing with those in the others. */
export function wordText(story: Story, sentence: Sentence, blank: string, word: string, filling: Filling = {}): string {
  const forms = lookUp(sentence.blanks, blank)?.forms ?? {};
  const names = [...Object.values(filling).map((other) => `${word}@${other}`), word];
  return names.flatMap((name) => lookUp(forms, name) ?? [])[0] ?? lookUp(story.words, word)?.text ?? '…';
}

/** The filled sentence, with its placeholders still in it. */
export function wordingOf(story: Story, sentence: Sentence, filling: Filling): string {
  const textOf = (blank: string): string => wordText(story, sentence, blank, lookUp(filling, blank) ?? '', filling);
  const text = piecesOf(sentence).map((piece) => ('blank' in piece ? textOf(piece.blank) : piece.text));
  return text.join('').replace(/(^|[.!?] )\P{L}?\p{Ll}/gu, (opening) => opening.toUpperCase());
}

export function wordsFor(sentence: Sentence, blank: string, state: State): string[] {
  return lookUp(sentence.blanks, blank)?.words.filter((word) => state.words.includes(word)) ?? [];
}

function wrongIn(pattern: Pattern, filling: Filling): number {
  return Object.entries(pattern).filter(([blank, words]) => !words.includes(lookUp(filling, blank) ?? '')).length;
}

export function isClose({ truths }: Sentence, filling: Filling, state: State): boolean {
  return truths.some((truth) => holds(truth.if, state) && wrongIn(truth.words, filling) <= CLOSE);
}

/** The blanks, each with the words that a pattern lets it take. */
function fitsOf({ blanks }: Sentence, pattern: Pattern): [blank: string, words: string[]][] {
  return Object.entries(blanks).map(([blank, { words }]) => [blank, lookUp(pattern, blank) ?? words]);
}

function canFill(sentence: Sentence, { words, if: also = {} }: Match): Condition {
  const eachBlank = fitsOf(sentence, words).map(([, fits]) => ({ any: fits.map((word) => ({ word: [word] })) }));
  return { all: [also, ...eachBlank] };
}

/** It can be filled, and no earlier match takes every filling that it would. */
function canMatch(sentence: Sentence, match: Match): Condition {
  const all: Match[] = [...sentence.truths, ...(sentence.mistakes ?? [])];
  const covers = ({ words }: Match): boolean =>
    fitsOf(sentence, match.words).every(([blank, fits]) =>
      fits.every((it) => lookUp(words, blank)?.includes(it) ?? true),
    );
  const earlier = all.slice(0, all.indexOf(match)).filter(covers);
  return { all: [canFill(sentence, match), ...earlier.map((it) => ({ not: it.if ?? {} }))] };
}

/** False while a true sentence needs a word that has not been found. */
export function hasTheWords(sentence: Sentence, state: State): boolean {
  return sentence.truths.some((truth) => holds(canFill(sentence, truth), state));
}

export function sentenceQuestion(sentence: Sentence, story: Story): Question {
  const { truths, mistakes = [], leave, hints, blanks } = sentence;
  const saying = (pattern: Pattern, isTrue: boolean): Way['move'] => {
    const isTrueOf = (blank: string, word: string): boolean => truths.some((it) => it.words[blank]?.includes(word));
    return (state) => {
      const words = fitsOf(sentence, pattern).map(([blank, fits]) => {
        const held = fits.filter((word) => state.words.includes(word));
        return [blank, held.find((word) => isTrueOf(blank, word) === isTrue) ?? held[0] ?? ''];
      });
      return { type: 'say', words: Object.fromEntries(words) };
    };
  };
  const trueWays = truths.map((truth): [Pattern, Way] => [
    truth.words,
    {
      id: truth.id,
      field: `sentence.truths[${truth.id}]`,
      ifField: 'sentence',
      if: canMatch(sentence, truth),
      // Its `words` are a pattern, not a grant.
      gives: { ...truth, words: undefined },
      nextScene: truth.nextScene,
      move: saying(truth.words, true),
    },
  ]);
  const wrongWays = mistakes.map((mistake, index): [Pattern, Way] => [
    mistake.words,
    {
      field: `sentence.mistakes[${index}]`,
      ifField: 'sentence',
      if: canMatch(sentence, mistake),
      gives: {},
      lines: mistake.lines,
      move: saying(mistake.words, false),
    },
  ]);
  const fillings = [...trueWays, ...wrongWays];
  const leaving: Way | undefined = leave && {
    id: 'leave',
    field: 'sentence.leave',
    gives: leave,
    nextScene: leave.nextScene,
    move: () => ({ type: 'leave' }),
  };
  const take = (state: State, move: Move): Taken => {
    if (move.type === 'leave' && leaving) return { way: leaving };
    if (move.type === 'hint') return {};
    if (move.type !== 'say') return { refusal: 'notOffered' };
    const isFilled = (blank: string): boolean =>
      wordsFor(sentence, blank, state).includes(lookUp(move.words, blank) ?? '');
    if (!Object.keys(blanks).every(isFilled)) return { refusal: 'blank' };
    return { way: fillings.find(([pattern, way]) => wrongIn(pattern, move.words) === 0 && isOpen(way, state))?.[1] };
  };
  return {
    waiting: 'sentence',
    field: 'sentence',
    texts: [sentence.prompt, sentence.notice ?? '', sentence.text, ...hints],
    ways: [...fillings.map(([, way]) => way), ...(leaving ? [leaving] : [])],
    keepsMove: true,
    take,
    tell: (after, move) =>
      move?.type === 'say' ? fillText(wordingOf(story, sentence, move.words), after.variables) : null,
    rescue() {
      const way = trueWays[0]?.[1];
      return way?.nextScene ? nextQuestion({ ...way.gives, nextScene: way.nextScene }) : this;
    },
  };
}
