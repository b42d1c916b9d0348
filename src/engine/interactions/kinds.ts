/** Where each way to answer is plugged into the rules. */
import type { Option, Outcome } from '../schema.ts';
import { type Present, presentQuestion } from './evidence.ts';
import { type Input, inputQuestion } from './input.ts';
import type { Offered } from './offer.ts';
import type { Question, QuestionLocation } from './question.ts';
import { searchQuestion } from './search.ts';
import { type Sentence, sentenceQuestion } from './sentence.ts';
import { type Testimony, type TestimonyMove, testimonyQuestion } from './testimony.ts';

/** By the field that holds it, each question that a scene can end in or an `ask` can put among the lines. */
export interface Askable {
  input: Input;
  present: Present;
  sentence: Sentence;
  /** The id of a case. */
  search: string;
  testimony: Testimony;
}

const BUILDERS: { [Name in keyof Askable]: (spec: Askable[Name], position: QuestionLocation) => Question } = {
  input: inputQuestion,
  present: presentQuestion,
  sentence: sentenceQuestion,
  search: searchQuestion,
  testimony: testimonyQuestion,
};

/** What the player does. It is saved as it is, so it holds only ids and typed text. */
export type Move =
  | { type: 'choose'; choice: string }
  | { type: 'submit'; text: string }
  | { type: 'present'; evidence: string }
  | { type: 'look'; aside: string }
  | { type: 'say'; words: Record<string, string> }
  | { type: 'open'; puzzle: string }
  | { type: 'hint' }
  | { type: 'leave' }
  | { type: 'continue' }
  | TestimonyMove;

/** What the page waits for, as the page contract names it. */
export type WaitingFor = 'line' | 'choice' | 'input' | 'evidence' | 'sentence' | 'testimony';

export interface Specs extends Askable {
  choices: { choices: Option[] };
  offer: Offered;
  next: Outcome;
}
export type QuestionKind = keyof Specs;

/** The question in whichever of these fields is written. `position.field` is the path up to that field. */
export function askedIn(written: Partial<Askable>, position: QuestionLocation): Question | null {
  const build = <Name extends keyof Askable>(name: Name): Question[] => {
    const spec: Askable[Name] | undefined = written[name];
    return spec ? [BUILDERS[name](spec, { ...position, field: position.field + name })] : [];
  };
  return (Object.keys(BUILDERS) as (keyof Askable)[]).flatMap(build)[0] ?? null;
}
