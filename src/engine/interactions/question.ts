/** What every way to answer has in common. Play, Back, the log, saves, the proof and transcripts know only this. */
import { holds } from '../conditions.ts';
import type { Condition, Grants, Passage, Target } from '../schema.ts';
import type { State } from '../state.ts';
import type { TypedRefusal } from '../text.ts';

/** What the player does. It is saved as it is, so it holds only ids and typed text. */
export type Move =
  | { type: 'choose'; choice: string }
  | { type: 'submit'; text: string }
  | { type: 'present'; evidence: string }
  | { type: 'look'; aside: string }
  | { type: 'say'; words: Record<string, string> }
  | { type: 'hint' }
  | { type: 'leave' }
  | { type: 'continue' };

export type Refusal = TypedRefusal | 'notOffered' | 'closed' | 'noTarget';

/** One way to answer a question, as data that the proof can reason about. */
export interface Way {
  /** What the next scene's `via` and the record of choices call it. */
  id?: string;
  /** Where it is written, such as "choices[ask]". */
  field: string;
  /** Hidden unless this holds. */
  if?: Condition;
  /** Where its `if` is written, when that is worked out from another field. */
  ifField?: string;
  /** Shown, but closed, unless this holds. */
  needs?: Condition;
  label?: string;
  note?: string;
  lacks?: string;
  relies?: string[];
  unless?: Condition;
  gives: Grants & { effects?: Record<string, number> };
  /** Read next, within the scene. */
  lines?: Passage;
  /** Left out where the scene goes on. */
  nextScene?: Target;
  /** It is whatever the other ways leave over, so it is no fault if no play takes it. */
  isFallback?: boolean;
  /** A move that takes it. */
  move(state: State, typed: string): Move;
}

/** What a move comes to. With no `way`, it is noted and the question stands. */
export type Taken = { way?: Way; variables?: State['variables'] } | { refusal: Refusal };

export interface Offer {
  way: Way;
  open: boolean;
}

export interface Question {
  /** What the page waits for, which also picks the view. */
  waiting: 'line' | 'choice' | 'input' | 'evidence' | 'sentence';
  /** Where it is written. */
  field: string;
  /** Set on one that stands among the lines: the id that its answer is filed under. */
  inline?: string;
  /** What it says while it waits; the first is read aloud. */
  texts: string[];
  ways: Way[];
  /** The way that the clock takes, and the seconds before it does. */
  timeout?: { way: string; seconds: number };
  /** The variables that answering sets, each with the text that it is made from. */
  sets?: Record<string, string>;
  /** Back cannot cross its answer. */
  isFinal?: boolean;
  /** The scene after it cannot tell the move that led there, so the run keeps it. */
  keepsMove?: boolean;
  take(state: State, move: Move): Taken;
  /** The player's part, for the log. `after` is the state that it led to; `move` is there if the run kept it. */
  tell(after: State, move?: Move): string | null;
  /** What to ask instead where a story edit has left a save with no way on. */
  rescue?(state: State): Question;
}

export function isOpen(way: Way, state: State): boolean {
  return holds(way.if, state) && holds(way.needs, state);
}

/** Takes the open way that this move names. */
export function takeNamed(ways: Way[], id: string, state: State): Taken {
  const way = ways.find((it) => it.id === id && holds(it.if, state));
  if (!way) return { refusal: 'notOffered' };
  return holds(way.needs, state) ? { way } : { refusal: 'closed' };
}

/** The ways that are shown. With timers on, the clock has the timeout to itself. */
export function offersOf(question: Question, state: State, timersOn: boolean): Offer[] {
  return question.ways
    .filter((way) => holds(way.if, state) && !(timersOn && way.id === question.timeout?.way))
    .map((way) => ({ way, open: holds(way.needs, state) }));
}

/** The id by which a route or a save names a move, if it is a decision. */
export function moveId(move: Move): string | undefined {
  if (move.type === 'choose') return move.choice;
  if (move.type === 'present') return move.evidence;
  if (move.type === 'look') return move.aside;
  if (move.type === 'say') return Object.values(move.words).join('+');
  return move.type === 'leave' || move.type === 'hint' ? move.type : undefined;
}
