/** A sentence with blanks, filled from the words that the player has collected. */
import { holds, textsFor } from '../conditions.ts';
import type { Condition, Outcome, Passage, Variants } from '../schema.ts';
import { type State, trackedNumber } from '../state.ts';
import { lookUp, type Story } from '../story.ts';
import { fillText } from '../text.ts';
import {
  isOpen,
  leadingTo,
  leaveWay,
  type Phrase,
  type Question,
  type QuestionLocation,
  type Reaction,
  type Taken,
  type Way,
} from './question.ts';
import { findWays, takeFind, tellFind } from './search.ts';

/** By blank, the words that fit. A blank that is left out takes any. */
type Pattern = Record<string, string[]>;
/** By blank, the word written in it. */
export type Filling = Record<string, string>;

interface Match {
  words: Pattern;
  if?: Condition;
}

export interface Truth extends Omit<Outcome, 'words'>, Match {
  id: string;
  /** False for a way on that is not stamped true: a lie, or an opinion. */
  isTrue?: boolean;
}

export interface Sentence {
  notice?: string;
  prompt: string;
  text: string;
  /** Its clues are shown beside it, and its places can be searched. */
  case?: string;
  /** It is a step toward a true sentence, and not one itself. */
  panel?: boolean;
  /** A translation may give `forms`: a word's wording in this blank, by its id, or by "id@other" beside another word. */
  blanks: Record<string, { label: string; words: string[]; forms?: Record<string, string> }>;
  truths: Truth[];
  mistakes?: (Match & { lines: Passage })[];
  hints: (string | Variants)[];
  /** Flags that any wrong try or hint sets. */
  slips?: string[];
  leave?: Outcome;
}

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
  return text.join('').replace(/(^|[.!?] |\n)\P{L}?\p{Ll}/gu, (opening) => opening.toUpperCase());
}

export function wordsFor(sentence: Sentence, blank: string, state: State): string[] {
  return lookUp(sentence.blanks, blank)?.words.filter((word) => state.words.includes(word)) ?? [];
}

function wrongIn(pattern: Pattern, filling: Filling): number {
  return Object.entries(pattern).filter(([blank, words]) => !words.includes(lookUp(filling, blank) ?? '')).length;
}

/** How many blanks may be wrong in a filling that is called close. */
export function closeWithin({ blanks }: Sentence): number {
  return Object.keys(blanks).length >= 5 ? 2 : 1;
}

/** A filling that has nothing in common with a truth is not close to it, however few blanks the truth names. */
export function isClose(sentence: Sentence, filling: Filling, state: State): boolean {
  return sentence.truths.some(({ words, isTrue = true, if: condition }) => {
    const most = Math.min(closeWithin(sentence), Object.keys(words).length - 1);
    return isTrue && holds(condition, state) && wrongIn(words, filling) <= most;
  });
}

/** The hints asked for so far. */
export function hintsGiven({ hints }: Sentence, state: State, count = trackedNumber(state, 'hints')): string[] {
  return hints.slice(0, count).flatMap((hint) => textsFor(hint, state).slice(0, 1));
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

/** A move that fills a pattern from the words held: with true words elsewhere, or with false ones. */
function saying(sentence: Sentence, pattern: Pattern, isTrue: boolean): Way['move'] {
  const isTrueOf = (blank: string, word: string): boolean =>
    sentence.truths.some((it) => it.words[blank]?.includes(word));
  return (state) => {
    const words = fitsOf(sentence, pattern).map(([blank, fits]) => {
      const held = fits.filter((word) => state.words.includes(word));
      return [blank, held.find((word) => isTrueOf(blank, word) === isTrue) ?? held[0] ?? ''];
    });
    return { type: 'say', words: Object.fromEntries(words) };
  };
}

function reactionTo(story: Story, sentence: Sentence, filling: Filling, state: State, truth?: Truth): Reaction {
  if (!truth) {
    const close = isClose(sentence, filling, state);
    const message = close ? 'sentence.closeMeans' : 'sentence.notThatMeans';
    return {
      verdict: close ? 'close' : 'wrong',
      sound: 'crossOut',
      spoken: { message, values: { most: closeWithin(sentence) } },
      heading: { message: 'log.tried' },
    };
  }
  if (truth.isTrue === false) return { sound: 'write' };
  if (sentence.panel) return { verdict: 'right', sound: 'proof', spoken: { message: 'sentence.panelSolved' } };
  const text = fillText(wordingOf(story, sentence, filling), state);
  return {
    verdict: 'true',
    sound: 'truth',
    spoken: { message: 'sentence.trueSpoken', values: { sentence: text } },
    written: { text, over: sentence.notice && fillText(sentence.notice, state) },
  };
}

function spokenSentence(sentence: Sentence, state: State): Phrase[] {
  const gapped = piecesOf(sentence).map((piece): Phrase => {
    if ('text' in piece) return piece.text;
    return { message: 'sentence.gap', values: { label: fillText(sentence.blanks[piece.blank]?.label ?? '', state) } };
  });
  const lacking: Phrase[] = hasTheWords(sentence, state) ? [] : [{ message: 'sentence.lacksWords' }];
  return [...(sentence.notice ? [sentence.notice] : []), sentence.prompt, gapped, ...lacking];
}

export function sentenceQuestion(sentence: Sentence, position: QuestionLocation): Question {
  const { story, ...where } = position;
  const { field } = where;
  const { truths, mistakes = [], leave, hints, blanks, slips } = sentence;
  const slip = { gives: { flags: slips }, role: 'slips' } as const;
  const trueWays = truths.map((truth) => {
    // Its `words` are a pattern, not a grant.
    const { id, words, if: _, ...outcome } = truth;
    const way: Way = {
      id,
      field: `${field}.truths[${id}]`,
      if: canMatch(sentence, truth),
      ...leadingTo(outcome),
      role: 'wins',
      summary: () =>
        wordingOf(
          story,
          sentence,
          Object.fromEntries(Object.entries(words).map(([blank, [word = '']]) => [blank, word])),
        ),
      move: saying(sentence, words, true),
    };
    return { pattern: words, way, truth };
  });
  const wrongWays = mistakes.map((mistake, index) => {
    const way: Way = {
      ...slip,
      field: `${field}.mistakes[${index}]`,
      if: canMatch(sentence, mistake),
      lines: mistake.lines,
      move: saying(sentence, mistake.words, false),
    };
    return { pattern: mistake.words, way, truth: undefined };
  });
  const fillings = [...trueWays, ...wrongWays];
  const wrong: Way = { ...slip, field, isFallback: true, move: () => ({ type: 'hint' }) };
  const hint: Way = { ...wrong, progress: { add: { hints: 1 } } };
  const leaving = leave && leaveWay(`${field}.leave`, leave);
  const finds = findWays(position, sentence.case);

  const say = (state: State, words: Filling): Taken => {
    const isFilled = (blank: string): boolean => wordsFor(sentence, blank, state).includes(lookUp(words, blank) ?? '');
    if (!Object.keys(blanks).every(isFilled)) return { refusal: 'blank' };
    const match = fillings.find(({ pattern, way }) => wrongIn(pattern, words) === 0 && isOpen(way, state));
    return { way: match?.way ?? wrong, reaction: reactionTo(story, sentence, words, state, match?.truth) };
  };
  return {
    ...where,
    kind: 'sentence',
    spec: sentence,
    waiting: 'sentence',
    case: sentence.case,
    texts: [sentence.prompt, sentence.notice ?? '', sentence.text, ...hints.filter((it) => typeof it === 'string')],
    // In the proof, a hint represents every wrong try whose only effect is to set the same flags.
    ways: [...fillings.map(({ way }) => way), ...finds, ...(slips ? [hint] : []), ...(leaving ? [leaving] : [])],
    words: Object.values(blanks).flatMap(({ words }) => words),
    tracks: ['hints'],
    keepsMove: true,
    whenStuck: 'No true sentence can be made from the words held and those that its asides give.',
    take(state, move) {
      if (move.type === 'leave' && leaving) return { way: leaving, reaction: { sound: 'choice' } };
      if (move.type === 'look') return takeFind(finds, move.aside, state);
      if (move.type === 'say') return say(state, move.words);
      if (move.type !== 'hint') return { refusal: 'notOffered' };
      return { way: hint, reaction: { spoken: hintsGiven(sentence, state, trackedNumber(state, 'hints') + 1).at(-1) } };
    },
    tell(after, move) {
      if (move?.type === 'look') return tellFind(story, finds, move.aside);
      return move?.type === 'say' ? fillText(wordingOf(story, sentence, move.words), after) : null;
    },
    speak: (state) => spokenSentence(sentence, state),
  };
}
