import type { AutomaticWay, Move } from './interactions/question.ts';
import type { Gains, Grants } from './schema.ts';

/** What the player had already finished when a run began. It never changes during the run. */
export interface Memory {
  readonly seenEndings: readonly string[];
  /** The latest ending of each inherited book. */
  readonly lastEndings: readonly string[];
}

export const NO_MEMORY: Memory = { seenEndings: [], lastEndings: [] };

/** A move made within a scene. `at` is the question among the lines, the line that an aside was opened from, or '' for the scene's end. */
export interface Answer {
  readonly at: string;
  readonly move: Move;
}

export interface State {
  readonly scene: string;
  readonly from: string | null;
  /** The choice taken, or the evidence presented, in the scene before. */
  readonly via: string | null;
  readonly counters: Readonly<Record<string, number>>;
  readonly variables: Readonly<Record<string, string>>;
  readonly known: readonly string[];
  readonly flags: readonly string[];
  readonly items: readonly string[];
  readonly evidence: readonly string[];
  readonly words: readonly string[];
  readonly visited: readonly string[];
  readonly memory: Memory;
  /** Those given in this scene so far. The scene is replayed from its entry with them, so none counts twice. */
  readonly answers: readonly Answer[];
  /** How far the open question has got, such as its round or its hints. It follows from the answers, and is not saved. */
  readonly progress?: Readonly<Record<string, number>>;
}

export const EMPTY_STATE: State = {
  scene: '',
  from: null,
  via: null,
  counters: {},
  variables: {},
  known: [],
  flags: [],
  items: [],
  evidence: [],
  words: [],
  visited: [],
  memory: NO_MEMORY,
  answers: [],
};

/** Returns the same list when nothing is new. */
export function union(held: readonly string[], added: readonly string[] | undefined): readonly string[] {
  return !added || added.every((id) => held.includes(id)) ? held : [...new Set([...held, ...added])];
}

export function grant(state: State, { introduces, flags, items, spends, evidence, words }: Grants): State {
  if (!(introduces || flags || items || spends || evidence || words)) return state;
  return {
    ...state,
    known: union(state.known, introduces),
    flags: union(state.flags, flags),
    items: union(state.items, items).filter((item) => !spends?.includes(item)),
    evidence: union(state.evidence, evidence),
    words: union(state.words, words),
  };
}

export function counterOf(state: State, name: string): number {
  return state.counters[name] ?? 0;
}

export function trackedNumber(state: State, name: string): number {
  return state.progress?.[name] ?? 0;
}

type Numbers = Readonly<Record<string, number>>;

function changed(numbers: Numbers = {}, set: Numbers = {}, add: Numbers = {}): Numbers {
  const result = { ...numbers, ...set };
  for (const [name, change] of Object.entries(add)) result[name] = (result[name] ?? 0) + change;
  return result;
}

/** Returns the same state when there is nothing to gain. */
export function gain(state: State, gains: Gains): State {
  const { set, effects } = gains;
  return grant(set || effects ? { ...state, counters: changed(state.counters, set, effects) } : state, gains);
}

export function applyWay(state: State, { gives, progress }: AutomaticWay): State {
  return gain(progress ? { ...state, progress: changed(state.progress, progress.set, progress.add) } : state, gives);
}
