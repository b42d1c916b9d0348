/**
 * Sets of states, as interval decision diagrams. A set mentions only the variables that it depends on, so sixty
 * decisions that it does not care about cost it nothing. Equal sets are the same object.
 */

export interface StateSet {
  readonly id: number;
  readonly variable: number;
  /** Its variable's. Those nearer the root are lower. */
  readonly level: number;
  /** Ascending. A value under `cuts[i]`, and not under the cut before, leads to `parts[i]`; the rest to the last. */
  readonly cuts: readonly number[];
  readonly parts: readonly StateSet[];
}

export const NONE: StateSet = { id: 0, variable: -1, level: Infinity, cuts: [], parts: [] };
export const ALL: StateSet = { id: 1, variable: -1, level: Infinity, cuts: [], parts: [] };

/** One state: a number for each variable. */
export type Values = Int32Array;

/** Sets a variable, or adds to it. */
export type Assignment = { variable: number; to: number } | { variable: number; by: number };

export class TooManySets extends Error {}

function partAt(set: StateSet, value: number): StateSet {
  let index = 0;
  while (value >= (set.cuts[index] ?? Infinity)) index++;
  return set.parts[index] ?? NONE;
}

export function contains(set: StateSet, values: Values): boolean {
  return containsRead(set, (variable) => values[variable] ?? 0);
}

/** The same, for a state whose variables are read one at a time. */
export function containsRead(set: StateSet, read: (variable: number) => number): boolean {
  let rest = set;
  while (rest.parts.length > 0) rest = partAt(rest, read(rest.variable));
  return rest === ALL;
}

/** How many results of "and" and "or" are kept; a new one takes the place of an old. */
const REMEMBERED = 65_521;

/** Hashes to a small integer, which a Map looks up far faster than a text. */
function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash + 0x632be5ab, 0x9e3779b1) ^ Math.imul(value, 0x85ebca6b);
  return (mixed ^ (mixed >>> 15)) >>> 3;
}

function areSame<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

export class Sets {
  /** By variable, where it stands in every set. It is given before the variable is used. */
  readonly levels: number[] = [];
  /** By counter, the values that it is taken to stay between. Without them a loop could be followed for ever. */
  readonly bounds = new Map<number, { low: number; high: number }>();
  /** The bounds that an answer has leaned on. It is proven only if no play passes them. */
  readonly boundsReliedOn = { low: new Set<number>(), high: new Set<number>() };
  readonly #made = new Map<number, StateSet>();
  readonly #combined = new Array<Record<'a' | 'b' | 'winner' | 'result', StateSet> | undefined>(REMEMBERED);
  readonly #opposites = new Map([
    [NONE, ALL],
    [ALL, NONE],
  ]);
  #limit: number;

  constructor(limit = Infinity) {
    this.#limit = limit;
  }

  get size(): number {
    return this.#made.size;
  }

  /** Does some work under a tighter limit: it may make only so many more sets. */
  within<Result>(more: number, work: () => Result): Result {
    const limit = this.#limit;
    this.#limit = Math.min(limit, this.size + more);
    try {
      return work();
    } finally {
      this.#limit = limit;
    }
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

  /** A function from a set to the states that are in it for some values of all the variables but these. */
  keeping(variables: ReadonlySet<number>): (set: StateSet) => StateSet {
    const kept = new Map<StateSet, StateSet>();
    const keep = (set: StateSet): StateSet => {
      const known = set.parts.length === 0 ? set : kept.get(set);
      if (known) return known;
      const parts = set.parts.map(keep);
      const result = variables.has(set.variable) ? this.#make(set.variable, set.cuts, parts) : this.or(...parts);
      kept.set(set, result);
      return result;
    };
    return keep;
  }

  /** A function from a set to the states that these changes bring into it. */
  undoing(changes: Assignment[]): (set: StateSet) => StateSet {
    const byVariable = new Map(changes.map((change) => [change.variable, change]));
    return this.#substituting(
      (variable) => byVariable.get(variable),
      Math.max(-Infinity, ...changes.map(({ variable }) => this.levels[variable] ?? variable)),
    );
  }

  /** A function that simplifies a set, given the values of some variables. */
  assuming(given: (variable: number) => number | undefined): (set: StateSet) => StateSet {
    return this.#substituting((variable) => {
      const to = given(variable);
      return to === undefined ? undefined : { variable, to };
    }, Number.MAX_VALUE);
  }

  #substituting(changeOf: (variable: number) => Assignment | undefined, deepest: number): (set: StateSet) => StateSet {
    const undone = new Map<StateSet, StateSet>();
    const rebuild = (set: StateSet): StateSet => {
      const change = changeOf(set.variable);
      if (change && 'to' in change) return undo(partAt(set, change.to));
      const cuts = change ? set.cuts.map((cut) => cut - change.by) : set.cuts;
      return this.#makeBounded(set.variable, cuts, set.parts.map(undo));
    };
    const undo = (set: StateSet): StateSet => {
      if (set.level > deepest) return set;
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
    if (a.id > b.id) return this.#combine(b, a, winner);
    const slot = mix(mix(winner.id, a.id), b.id) % REMEMBERED;
    const known = this.#combined[slot];
    if (known?.a === a && known.b === b && known.winner === winner) return known.result;
    const { variable } = a.level < b.level ? a : b;
    const isA = a.variable === variable;
    const isB = b.variable === variable;
    const cuts: number[] = [];
    const parts: StateSet[] = [];
    for (let inA = 0, inB = 0; ; ) {
      parts.push(this.#combine((isA && a.parts[inA]) || a, (isB && b.parts[inB]) || b, winner));
      const cutA = isA ? (a.cuts[inA] ?? Infinity) : Infinity;
      const cutB = isB ? (b.cuts[inB] ?? Infinity) : Infinity;
      if (cutA === Infinity && cutB === Infinity) break;
      cuts.push(Math.min(cutA, cutB));
      if (cutA <= cutB) inA++;
      if (cutB <= cutA) inB++;
    }
    const result = this.#make(variable, cuts, parts);
    this.#combined[slot] = { a, b, winner, result };
    return result;
  }

  #makeBounded(variable: number, cuts: readonly number[], parts: readonly StateSet[]): StateSet {
    const bounds = this.bounds.get(variable);
    if (!bounds) return this.#make(variable, cuts, parts);
    const first = cuts.filter((cut) => cut <= bounds.low).length;
    const end = cuts.filter((cut) => cut <= bounds.high).length;
    if (first > 0) this.boundsReliedOn.low.add(variable);
    if (end < cuts.length) this.boundsReliedOn.high.add(variable);
    return this.#make(variable, cuts.slice(first, end), parts.slice(first, end + 1));
  }

  #make(variable: number, cuts: readonly number[], parts: readonly StateSet[]): StateSet {
    if (cuts.length === 0) return parts[0] ?? NONE;
    let hash = mix(variable, parts[0]?.id ?? 0);
    for (let index = 0; index < cuts.length; index++) {
      if (parts[index] === parts[index + 1])
        return this.#make(variable, cuts.toSpliced(index, 1), parts.toSpliced(index, 1));
      hash = mix(mix(hash, cuts[index] ?? 0), parts[index + 1]?.id ?? 0);
    }
    for (let known = this.#made.get(hash); known; known = this.#made.get(++hash)) {
      if (known.variable === variable && areSame(known.parts, parts) && areSame(known.cuts, cuts)) return known;
    }
    if (this.#made.size >= this.#limit) throw new TooManySets();
    const set = { id: this.#made.size + 2, variable, level: this.levels[variable] ?? variable, cuts, parts };
    this.#made.set(hash, set);
    return set;
  }
}
