/** A witness's account, in rounds. The player presses its statements, and presents evidence against one. */
import { holds, textsFor } from '../conditions.ts';
import type { Condition, Line, Outcome, Passage, Variants } from '../schema.ts';
import { type State, trackedNumber } from '../state.ts';
import { lookUp, type Story } from '../story.ts';
import { fillText } from '../text.ts';
import {
  type AutomaticWay,
  leadingTo,
  leaveWay,
  type Move,
  type Question,
  type QuestionLocation,
  type Reaction,
  type Taken,
  type Way,
} from './question.ts';

export type TestimonyMove =
  { type: 'press'; statement: string } | { type: 'challenge'; statement: string; evidence: string };

export interface Hit extends Omit<Outcome, 'nextScene'> {
  accepts: string[];
  /** The statement, with its subject in it. */
  rewritten: string;
}

export interface Miss {
  accepts: string[];
  lines: Passage;
  /** It costs no patience. */
  free?: boolean;
}

export interface Statement extends Line {
  press: Passage;
  hits?: Hit[];
  misses?: Miss[];
}

export interface Round {
  id: string;
  title: string;
  witness?: string;
  bgm?: string;
  statements: Statement[];
  hints: (string | Variants)[];
}

export interface Testimony {
  witness: string;
  /** The cases whose evidence may be presented. Left out, any may. */
  cases?: string[];
  patience: number;
  gauge: 'candle' | 'clock' | 'face';
  rounds: Round[];
  wrong: Passage;
  won: Outcome;
  lost: Outcome;
  leave?: Outcome;
}

/** How a testimony stands. */
export interface TestimonyState {
  round: Round;
  /** From 1. */
  roundNumber: number;
  witness: string;
  statements: { statement: Statement; isPressed: boolean }[];
  patienceLeft: number;
  hints: string[];
  /** What can be presented. */
  evidence: string[];
}

export function testimonyStateOf(story: Story, testimony: Testimony, state: State): TestimonyState | undefined {
  const { rounds, cases, patience } = testimony;
  const index = Math.min(trackedNumber(state, 'round'), rounds.length - 1);
  const round = rounds[index];
  if (!round) return undefined;
  return {
    round,
    roundNumber: index + 1,
    witness: round.witness ?? testimony.witness,
    statements: round.statements.flatMap((statement, at) =>
      holds(statement.if, state) ? { statement, isPressed: trackedNumber(state, `pressed${at}`) > 0 } : [],
    ),
    patienceLeft: patience - trackedNumber(state, 'misses'),
    hints: round.hints.slice(0, trackedNumber(state, 'hints')).flatMap((hint) => textsFor(hint, state).slice(0, 1)),
    evidence: state.evidence.filter((id) => !cases || cases.includes(lookUp(story.evidence, id)?.case ?? '')),
  };
}

function is(name: string, value: number): Condition {
  return { progress: { [name]: { atLeast: value, atMost: value } } };
}

/** The numbers that each round starts afresh. */
function roundNumbers({ rounds }: Testimony): string[] {
  const most = Math.max(...rounds.map(({ statements }) => statements.length));
  return ['hints', ...Array.from({ length: most }, (_, at) => [`heard${at}`, `pressed${at}`]).flat()];
}

interface Challenge extends Way {
  accepts: string[];
  rewritten?: string;
}

interface StatementWays {
  statement: Statement;
  isMade: Condition;
  hear: AutomaticWay;
  press: Way;
  challenges: Challenge[];
}

function statementWays(story: Story, testimony: Testimony, field: string): StatementWays[] {
  const afresh = Object.fromEntries(roundNumbers(testimony).map((name) => [name, 0]));
  // The lower bound stops the proof, which works backward, from counting down for ever.
  const hasPatience: Condition = { progress: { misses: { atLeast: 0, atMost: testimony.patience - 1 } } };
  return testimony.rounds.flatMap((round, index) =>
    round.statements.map((statement, at) => {
      const path = `${field}.rounds[${round.id}].statements[${statement.id}]`;
      const isMade: Condition = { all: [is('round', index), hasPatience, statement.if ?? {}] };
      const taken = new Set<string>();
      const challenge = (
        name: string,
        written: string[],
        rest: Omit<Challenge, 'field' | 'accepts' | 'move'>,
      ): Challenge => {
        const accepts = written.filter((id) => !taken.has(id));
        for (const id of accepts) taken.add(id);
        return {
          ...rest,
          accepts,
          field: `${path}.${name}`,
          if: { all: [isMade], any: accepts.map((id) => ({ evidence: [id] })) },
          move: (state) => ({
            type: 'challenge',
            statement: statement.id,
            evidence: accepts.find((id) => state.evidence.includes(id)) ?? '',
          }),
        };
      };
      const hits = (statement.hits ?? []).map(({ accepts, rewritten, ...outcome }, nth) =>
        challenge(`hits[${nth}]`, accepts, {
          ...leadingTo(outcome),
          rewritten,
          role: 'advances',
          progress: { set: { ...afresh, round: index + 1 } },
          silencesMusic: true,
          summary: () => lookUp(story.evidence, accepts[0] ?? '')?.name ?? '',
        }),
      );
      const misses = (statement.misses ?? []).map(({ accepts, lines, free }, nth) =>
        challenge(`misses[${nth}]`, accepts, {
          gives: {},
          lines,
          role: 'slips',
          progress: free ? undefined : { add: { misses: 1 } },
        }),
      );
      return {
        statement,
        isMade,
        hear: {
          field: path,
          if: { all: [isMade, is(`heard${at}`, 0)] },
          gives: {},
          lines: [statement],
          progress: { set: { [`heard${at}`]: 1 } },
          role: 'advances',
          isFallback: true,
        },
        press: {
          field: `${path}.press`,
          if: isMade,
          gives: {},
          lines: statement.press,
          progress: { set: { [`pressed${at}`]: 1 } },
          role: 'explores',
          move: () => ({ type: 'press', statement: statement.id }),
        },
        challenges: [...hits, ...misses],
      };
    }),
  );
}

export function testimonyQuestion(testimony: Testimony, { story, ...where }: QuestionLocation): Question {
  const { field } = where;
  const { rounds, patience, won, lost, leave } = testimony;
  const statements = statementWays(story, testimony, field);
  const madeIn = (state: State): StatementWays[] => statements.filter(({ isMade }) => holds(isMade, state));
  const nameOf = (evidence: string): string => lookUp(story.evidence, evidence)?.name ?? '';
  const wrong: Way = {
    field: `${field}.wrong`,
    if: { progress: { misses: { atLeast: 0, atMost: patience - 1 } } },
    gives: {},
    lines: testimony.wrong,
    progress: { add: { misses: 1 } },
    role: 'slips',
    move(state) {
      const held = testimonyStateOf(story, testimony, state)?.evidence ?? [];
      const moves = madeIn(state).flatMap(({ statement, challenges }) =>
        held
          .filter((id) => !challenges.some(({ accepts }) => accepts.includes(id)))
          .map((evidence): Move => ({ type: 'challenge', statement: statement.id, evidence })),
      );
      return moves[0] ?? { type: 'hint' };
    },
  };
  const hint: Way = {
    field,
    gives: {},
    progress: { add: { hints: 1 } },
    role: 'slips',
    move: () => ({ type: 'hint' }),
  };
  const leaving = leave && leaveWay(`${field}.leave`, leave);

  const challenge = (state: State, { statement, challenges }: StatementWays, evidence: string): Taken => {
    const standing = testimonyStateOf(story, testimony, state);
    if (!standing?.evidence.includes(evidence)) return { refusal: 'notOffered' };
    const way = challenges.find(({ accepts }) => accepts.includes(evidence));
    const heading = { message: 'log.did', values: { type: 'present' } } as const;
    if (way?.rewritten) {
      const written = { text: fillText(way.rewritten, state), over: fillText(statement.text, state) };
      const spoken = { message: 'testimony.hit', values: { sentence: written.text } } as const;
      return { way, reaction: { verdict: 'right', sound: 'proof', spoken, heading, evidence, written } };
    }
    const left = standing.patienceLeft - ((way ?? wrong).progress ? 1 : 0);
    const reaction: Reaction = {
      verdict: way ? 'close' : 'wrong',
      sound: 'noProof',
      spoken: { message: 'testimony.miss', values: { left } },
      heading,
      evidence,
    };
    return { way: way ?? wrong, reaction };
  };

  return {
    ...where,
    kind: 'testimony',
    spec: testimony,
    waiting: 'testimony',
    texts: rounds.map(({ title }) => title),
    ways: [
      ...statements.flatMap(({ press, challenges }) => [press, ...challenges]),
      wrong,
      ...(leaving ? [leaving] : []),
    ],
    automatic: [
      { field: `${field}.won`, if: is('round', rounds.length), ...leadingTo(won), role: 'wins' },
      { field: `${field}.lost`, if: is('misses', patience), ...leadingTo(lost) },
      ...statements.map(({ hear }) => hear),
    ],
    tracks: ['round', 'misses', ...roundNumbers(testimony)],
    whenStuck: 'It cannot be won with the evidence held and what pressing gives.',
    take(state, move) {
      if (move.type === 'leave' && leaving) return { way: leaving };
      if (move.type === 'hint') {
        const asked = { ...state, progress: { ...state.progress, hints: trackedNumber(state, 'hints') + 1 } };
        return { way: hint, reaction: { spoken: testimonyStateOf(story, testimony, asked)?.hints.at(-1) } };
      }
      if (move.type !== 'press' && move.type !== 'challenge') return { refusal: 'notOffered' };
      const made = madeIn(state).find(({ statement }) => statement.id === move.statement);
      if (!made) return { refusal: 'notOffered' };
      if (move.type === 'challenge') return challenge(state, made, move.evidence);
      return { way: made.press, reaction: { sound: 'aside', heading: { message: 'testimony.pressed' } } };
    },
    tell(after, move) {
      if (move?.type === 'challenge') return nameOf(move.evidence);
      const pressed = move?.type === 'press' && statements.find(({ statement }) => statement.id === move.statement);
      return pressed ? fillText(pressed.statement.text, after) : null;
    },
    speak(state) {
      const { round, patienceLeft: left = 0 } = testimonyStateOf(story, testimony, state) ?? {};
      return [{ message: 'testimony.asked', values: { title: fillText(round?.title ?? '', state), left } }];
    },
  };
}
