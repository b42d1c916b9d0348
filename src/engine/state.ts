import type { Move, Way } from './interactions/question.ts';
import type { Grants } from './schema.ts';

/** What the player had already finished when a run began. It never changes during the run. */
export interface Memory {
  readonly seenEndings: readonly string[];
  /** The latest ending of each inherited book. */
  readonly lastEndings: readonly string[];
}

export const NO_MEMORY: Memory = { seenEndings: [], lastEndings: [] };

/** A move made within a scene. `at` is the reply, the line that an aside was opened from, or '' for the scene's end. */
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

export function applyWay(state: State, gives: Way['gives']): State {
  const counters = { ...state.counters };
  for (const [name, change] of Object.entries(gives.effects ?? {})) counters[name] = counterOf(state, name) + change;
  return { ...grant(state, gives), counters };
}
