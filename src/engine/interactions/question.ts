/** What every way to answer has in common. Play, Back, the log, saves, sound, speech and the proof know only this. */
import type { MessageKey } from '../../../messages/keys.ts';
import { holds } from '../conditions.ts';
import type { Condition, Gains, Outcome, Passage, Target } from '../schema.ts';
import type { State } from '../state.ts';
import type { Story } from '../story.ts';
import type { TypedRefusal } from '../text.ts';
import type { InterfaceSound } from '../vocabulary.ts';
import type { Move, QuestionKind, Specs, WaitingFor } from './kinds.ts';

export type { Move };

export type Refusal = TypedRefusal | 'notOffered' | 'closed' | 'noTarget';

/**
 * What a way does for a question that takes several moves. The question stands after every role but `wins`.
 * `advances` brings the end nearer, `explores` gathers something, `slips` is a wrong try or a hint, and `pauses` puts
 * the question aside. A way with no role just answers it.
 */
export type WayRole = 'wins' | 'advances' | 'explores' | 'slips' | 'pauses';

/** One way to answer a question, as data that the proof can reason about. */
export interface Way {
  /** What the next scene's `via` and the record of choices call it. */
  id?: string;
  /** Where it is written, such as "choices[ask]". */
  field: string;
  /** Hidden unless this holds. */
  if?: Condition;
  /** Shown, but closed, unless this holds. */
  needs?: Condition;
  label?: string;
  note?: string;
  lacks?: string;
  /** Warns that it leads to an ending, or that weeks pass. */
  mark?: 'ending' | 'time';
  relies?: string[];
  unless?: Condition;
  gives: Gains;
  /** Changes to the question's own numbers, in `State.progress`. */
  progress?: { set?: Record<string, number>; add?: Record<string, number> };
  /** Read next, within the scene. */
  lines?: Passage;
  /** Left out where the scene goes on. */
  nextScene?: Target;
  role?: WayRole;
  /** It is the button Leave it. */
  givesUp?: boolean;
  /** It is no fault if no play takes it. */
  isFallback?: boolean;
  /** The music stops while its lines are read. */
  silencesMusic?: boolean;
  /** For a hint, where it has no label: the answer in a few words. */
  summary?(): string;
  /** A move that takes it. */
  move(state: State, typed: string): Move;
}

/** A way that is taken without a move, as soon as its condition holds. */
export type AutomaticWay = Omit<Way, 'move'>;

/** Words for the player: a text of the story, an interface message, or several run together. */
export type Phrase = string | { message: MessageKey; values?: Record<string, string | number> } | Phrase[];

/** `true` is for a true sentence alone, which is stamped and sets the magic off. */
export type Verdict = 'true' | 'right' | 'close' | 'wrong';

/** How the game answers a move. */
export interface Reaction {
  verdict?: Verdict;
  sound?: InterfaceSound;
  /** For Read aloud and screen readers. */
  spoken?: Phrase;
  /** What the log puts before the player's part. Left out, it follows the move's type. */
  heading?: Phrase;
  /** The piece of evidence that was laid down. */
  evidence?: string;
  /** A sentence that now stands on the page, and the one that it replaces. */
  written?: { text: string; over?: string };
}

export type Taken = { way: Way; variables?: State['variables']; reaction?: Reaction } | { refusal: Refusal };

export interface ShownWay {
  way: Way;
  open: boolean;
}

/** Where a question stands. */
export interface QuestionLocation {
  story: Story;
  /** Where it is written. */
  field: string;
  /** Set on one that stands among the lines: the id that its answers are filed under. */
  inline?: string;
}

export interface Question extends Omit<QuestionLocation, 'story'> {
  /** Picks the view, which reads `spec` through `specOf`. */
  kind: QuestionKind;
  spec: unknown;
  waiting: WaitingFor;
  /** The case that it belongs to. */
  case?: string;
  /** What it shows while it waits; the first is its prompt. */
  texts: string[];
  ways: Way[];
  /** The first whose condition holds is taken before any move can be made. */
  automatic?: AutomaticWay[];
  /** The numbers that it keeps in `State.progress`. Each starts at 0. */
  tracks?: string[];
  /** The words that it can be answered with, if they are held. */
  words?: string[];
  /** The way that the clock takes, and the seconds before it does. */
  timeout?: { way: string; seconds: number };
  /** The variables that answering sets, each with the text that it is made from. */
  sets?: Record<string, string>;
  /** Back cannot cross its answer. */
  isFinal?: boolean;
  /** The scene after it cannot tell the move that led there, so the run keeps it. */
  keepsMove?: boolean;
  /** Its ways are listed under the number keys. */
  isListed?: boolean;
  /** The proof's message for a play that cannot answer it, or cannot win it. */
  whenStuck: string;
  take(state: State, move: Move): Taken;
  /** The player's part, for the log. `after` is the state that it led to; `move` is there if the run kept it. */
  tell(after: State, move?: Move): string | null;
  /** What is spoken when it is first asked. Left out, its prompt is. */
  speak?(state: State): Phrase[];
  /** What the player sees of it in this state, if that changes. */
  shownIn?(state: State): Question;
}

/** The question as its author wrote it, if it is of this kind. */
export function specOf<Name extends QuestionKind>(
  question: Question | null | undefined,
  kind: Name,
): Specs[Name] | undefined {
  return question?.kind === kind ? (question.spec as Specs[Name]) : undefined;
}

export function isOpen(way: AutomaticWay, state: State): boolean {
  return holds(way.if, state) && holds(way.needs, state);
}

/** Whether the question still stands after this way. */
export function repeats({ role }: AutomaticWay): boolean {
  return role !== undefined && role !== 'wins';
}

/** What a way has from its outcome. */
export function leadingTo({ lines, nextScene, ...gives }: Outcome): Pick<Way, 'gives' | 'lines' | 'nextScene'> {
  return { gives, lines, nextScene };
}

/** The way of the button Leave it. */
export function leaveWay(field: string, outcome: Outcome): Way {
  return { id: 'leave', field, givesUp: true, ...leadingTo(outcome), move: () => ({ type: 'leave' }) };
}

export function canLeave({ ways }: Question): boolean {
  return ways.some(({ givesUp }) => givesUp);
}

/** Takes the open way that this move names. */
export function takeNamed(ways: Way[], id: string, state: State, reaction?: Reaction): Taken {
  const way = ways.find((it) => it.id === id && holds(it.if, state));
  if (!way) return { refusal: 'notOffered' };
  return holds(way.needs, state) ? { way, reaction } : { refusal: 'closed' };
}

/** The ways that are shown. With timers on, the clock has the timeout to itself. */
export function shownWays(question: Question, state: State, timersOn: boolean): ShownWay[] {
  return question.ways
    .filter((way) => holds(way.if, state) && !(timersOn && way.id === question.timeout?.way))
    .map((way) => ({ way, open: holds(way.needs, state) }));
}

/** The id by which a route names a move, if it is a decision: its ids joined by "+", or else its type. */
export function moveId({ type, ...ids }: Move): string | undefined {
  if (type === 'continue' || type === 'submit') return undefined;
  return (
    Object.values<string | Record<string, string>>(ids)
      .flatMap((it) => (typeof it === 'string' ? it : Object.values(it)))
      .join('+') || type
  );
}
