import type { Grants } from './schema.ts';

/** What the player had already finished when a run began. It never changes during the run. */
export interface Memory {
  readonly seenEndings: readonly string[];
  /** The latest ending of each inherited book. */
  readonly lastEndings: readonly string[];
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
  readonly visited: readonly string[];
  readonly memory: Memory;
}

/** Returns the same list when nothing is new. */
export function union(held: readonly string[], added: readonly string[] | undefined): readonly string[] {
  return !added || added.every((id) => held.includes(id)) ? held : [...new Set([...held, ...added])];
}

export function grant(state: State, { introduces, flags, items, spends, evidence }: Grants): State {
  if (!(introduces || flags || items || spends || evidence)) return state;
  return {
    ...state,
    known: union(state.known, introduces),
    flags: union(state.flags, flags),
    items: union(state.items, items).filter((item) => !spends?.includes(item)),
    evidence: union(state.evidence, evidence),
  };
}

export function counterOf(state: State, name: string): number {
  return state.counters[name] ?? 0;
}
