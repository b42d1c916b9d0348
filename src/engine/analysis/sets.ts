/**
 * Sets of states, as interval decision diagrams. A set mentions only the variables that it depends on, so sixty
 * decisions that it does not care about cost it nothing. Equal sets are the same object.
 */

export interface StateSet {
  readonly id: number;
  /** Those nearer the root have lower numbers. */
  readonly variable: number;
  /** Ascending. A value under `cuts[i]`, and not under the cut before, leads to `parts[i]`; the rest to the last. */
  readonly cuts: readonly number[];
  readonly parts: readonly StateSet[];
}

export const NONE: StateSet = { id: 0, variable: Infinity, cuts: [], parts: [] };
export const ALL: StateSet = { id: 1, variable: Infinity, cuts: [], parts: [] };

/** One state: a number for each variable. */
export type Values = Int32Array;

/** Sets a variable, or adds to it. */
export type Change = { variable: number; to: number } | { variable: number; by: number };

export class TooManySets extends Error {}

function partAt(set: StateSet, value: number): StateSet {
  let index = 0;
  while (value >= (set.cuts[index] ?? Infinity)) index++;
  return set.parts[index] ?? NONE;
}

export function contains(set: StateSet, values: Values): boolean {
  let rest = set;
  while (rest.parts.length > 0) rest = partAt(rest, values[rest.variable] ?? 0);
  return rest === ALL;
}

const PAIR = 2 ** 26;

export class Sets {
  /** By counter, the values that it is taken to stay between. Without them a loop could be followed for ever. */
  readonly bounds = new Map<number, { low: number; high: number }>();
  /** The bounds that an answer has leaned on. It is proven only if no play passes them. */
  readonly leanedOn = { low: new Set<number>(), high: new Set<number>() };
  readonly #made = new Map<string, StateSet>();
  readonly #meets = new Map<number, StateSet>();
  readonly #joins = new Map<number, StateSet>();
  readonly #opposites = new Map([
    [NONE, ALL],
    [ALL, NONE],
  ]);
  readonly #loosened = new Map<StateSet, StateSet>();
  readonly #limit: number;

  constructor(limit = Infinity) {
    this.#limit = limit;
  }

  get size(): number {
    return this.#made.size;
  }

  between(variable: number, low: number, high = Infinity): StateSet {
    const fromLow = low === -Infinity ? ALL : this.#make(variable, [low], [NONE, ALL]);
    return high === Infinity ? fromLow : this.and(fromLow, this.#make(variable, [high + 1], [ALL, NONE]));
  }

  and(...sets: StateSet[]): StateSet {
    return sets.reduce((a, b) => this.#combine(a, b, NONE), ALL);
  }

  or(...sets: StateSet[]): StateSet {
    return sets.reduce((a, b) => this.#combine(a, b, ALL), NONE);
  }

  not(set: StateSet): StateSet {
    const known = this.#opposites.get(set);
    if (known) return known;
    const parts = set.parts.map((part) => this.not(part));
    const opposite = this.#make(set.variable, set.cuts, parts);
    this.#opposites.set(set, opposite).set(opposite, set);
    return opposite;
  }

  /** For each number from none up, the states that lie in at least so many of these sets. */
  inAtLeast(sets: StateSet[]): StateSet[] {
    const including = (counts: StateSet[], set: StateSet): StateSet[] =>
      [...counts, NONE].map((without, count) => this.or(without, this.and(set, counts[count - 1] ?? NONE)));
    return sets.reduce(including, [ALL]);
  }

  /** The states that some values of the counters would put in a set. */
  withAnyCounters(set: StateSet): StateSet {
    if (set.parts.length === 0) return set;
    const known = this.#loosened.get(set);
    if (known) return known;
    const parts = set.parts.map((part) => this.withAnyCounters(part));
    const loose = this.bounds.has(set.variable) ? this.or(...parts) : this.#make(set.variable, set.cuts, parts);
    this.#loosened.set(set, loose);
    return loose;
  }

  /** A function from a set to the states that these changes bring into it. */
  undoing(changes: Change[]): (set: StateSet) => StateSet {
    const byVariable = new Map(changes.map((change) => [change.variable, change]));
    return this.#substituting((variable) => byVariable.get(variable), Math.max(-1, ...byVariable.keys()));
  }

  /** A function that simplifies a set, given that these variables are 0. */
  assuming(isZero: (variable: number) => boolean): (set: StateSet) => StateSet {
    return this.#substituting((variable) => (isZero(variable) ? { variable, to: 0 } : undefined), Number.MAX_VALUE);
  }

  #substituting(changeOf: (variable: number) => Change | undefined, deepest: number): (set: StateSet) => StateSet {
    const undone = new Map<StateSet, StateSet>();
    const rebuild = (set: StateSet): StateSet => {
      const change = changeOf(set.variable);
      if (change && 'to' in change) return undo(partAt(set, change.to));
      const cuts = change ? set.cuts.map((cut) => cut - change.by) : set.cuts;
      return this.#makeBounded(set.variable, cuts, set.parts.map(undo));
    };
    const undo = (set: StateSet): StateSet => {
      if (set.variable > deepest) return set;
      const result = undone.get(set) ?? rebuild(set);
      undone.set(set, result);
      return result;
    };
    return undo;
  }

  /** `winner` is the constant that decides the result alone: NONE for "and", ALL for "or". */
  #combine(a: StateSet, b: StateSet, winner: StateSet): StateSet {
    if (a === winner || b === winner) return winner;
    if (a === b || b.parts.length === 0) return a;
    if (a.parts.length === 0) return b;
    const results = winner === ALL ? this.#joins : this.#meets;
    const key = Math.min(a.id, b.id) * PAIR + Math.max(a.id, b.id);
    const known = results.get(key);
    if (known) return known;
    const variable = Math.min(a.variable, b.variable);
    const { cuts: ofA } = a.variable === variable ? a : NONE;
    const { cuts: ofB } = b.variable === variable ? b : NONE;
    const cuts = [...ofA, ...ofB.filter((cut) => !ofA.includes(cut))].sort((x, y) => x - y);
    const at = (set: StateSet, value: number): StateSet => (set.variable === variable ? partAt(set, value) : set);
    const parts = [-Infinity, ...cuts].map((value) => this.#combine(at(a, value), at(b, value), winner));
    const result = this.#make(variable, cuts, parts);
    results.set(key, result);
    return result;
  }

  #makeBounded(variable: number, cuts: readonly number[], parts: readonly StateSet[]): StateSet {
    const bounds = this.bounds.get(variable);
    if (!bounds) return this.#make(variable, cuts, parts);
    const first = cuts.filter((cut) => cut <= bounds.low).length;
    const end = cuts.filter((cut) => cut <= bounds.high).length;
    if (first > 0) this.leanedOn.low.add(variable);
    if (end < cuts.length) this.leanedOn.high.add(variable);
    return this.#make(variable, cuts.slice(first, end), parts.slice(first, end + 1));
  }

  #make(variable: number, allCuts: readonly number[], allParts: readonly StateSet[]): StateSet {
    const cuts = allCuts.filter((_, index) => allParts[index] !== allParts[index + 1]);
    const parts = allParts.filter((part, index) => part !== allParts[index - 1]);
    if (cuts.length === 0) return parts[0] ?? NONE;
    const key = `${variable}|${cuts}|${parts.map((part) => part.id)}`;
    const known = this.#made.get(key);
    if (known) return known;
    if (this.#made.size >= this.#limit) throw new TooManySets();
    const set = { id: this.#made.size + 2, variable, cuts, parts };
    this.#made.set(key, set);
    return set;
  }
}
