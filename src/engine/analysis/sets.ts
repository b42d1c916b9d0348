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
  while (index < set.cuts.length && value >= (set.cuts[index] ?? 0)) index++;
  return set.parts[index] ?? NONE;
}

export function contains(set: StateSet, values: Values): boolean {
  let rest = set;
  while (rest.parts.length > 0) rest = partAt(rest, values[rest.variable] ?? 0);
  return rest === ALL;
}

/** The same, for a state whose variables are read one at a time. */
export function containsRead(set: StateSet, read: (variable: number) => number): boolean {
  let rest = set;
  while (rest.parts.length > 0) rest = partAt(rest, read(rest.variable));
  return rest === ALL;
}

/** The same for a table of states, which is read a variable at a time. Gives the rows that are in the set, in order. */
export function containedRows(set: StateSet, count: number, columnOf: (variable: number) => number[]): number[] {
  const rests = new Array<StateSet>(count).fill(set);
  for (let next = set; next.parts.length > 0; ) {
    const { variable } = next;
    const column = columnOf(variable);
    next = NONE;
    for (let row = 0; row < count; row++) {
      let rest = rests[row] ?? NONE;
      if (rest.variable === variable) rest = partAt(rest, column[row] ?? 0);
      if (rest.level < next.level) next = rest;
      rests[row] = rest;
    }
  }
  return [...rests.keys()].filter((row) => rests[row] === ALL);
}

/** Both tables start with so many places, and double as sets are made. */
const FIRST_PLACES = 1 << 12;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash + 0x632be5ab, 0x9e3779b1) ^ Math.imul(value, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

/** Most sets test a flag, and share this. */
const FLAG_CUTS = [1];

export class Sets {
  /** By variable, where it stands in every set. It is given before the variable is used. */
  readonly levels: number[] = [];
  /** By counter, the values that it is taken to stay between. Without them a loop could be followed for ever. */
  readonly bounds = new Map<number, { low: number; high: number }>();
  /** The bounds that an answer has leaned on. It is proven only if no play passes them. */
  readonly boundsReliedOn = { low: new Set<number>(), high: new Set<number>() };
  // A proof makes a million sets. With Maps for these tables, or an array for each step, it mostly collects garbage.
  readonly #byId = [NONE, ALL];
  /** An open hash table of every set. A place holds a hash and an id, which is 0 while it is free. */
  #made = new Int32Array(2 * FIRST_PLACES);
  /** Results of "and" and "or". A place holds the ids of two sets, the winner and the result, until another takes it. */
  #combined = new Int32Array(4 * FIRST_PLACES);
  /** The parts of the sets that are being put together, each with the cut above it. */
  readonly #parts: StateSet[] = [];
  readonly #cuts: number[] = [];
  #top = 0;
  readonly #opposites = new Map([
    [NONE, ALL],
    [ALL, NONE],
  ]);
  #limit: number;

  constructor(limit = Infinity) {
    this.#limit = limit;
  }

  get size(): number {
    return this.#byId.length - 2;
  }

  /** Does some work under a tighter limit: it may make only so many more sets. */
  within<Result>(more: number, work: () => Result): Result {
    const [limit, top] = [this.#limit, this.#top];
    this.#limit = Math.min(limit, this.size + more);
    try {
      return work();
    } finally {
      this.#limit = limit;
      this.#top = top;
    }
  }

  between(variable: number, low: number, high = Infinity): StateSet {
    const fromLow = low === -Infinity ? ALL : this.#make(variable, [low], [NONE, ALL]);
    return high === Infinity ? fromLow : this.and(fromLow, this.#make(variable, [high + 1], [ALL, NONE]));
  }

  and(...sets: StateSet[]): StateSet {
    let result = ALL;
    for (const set of sets) result = this.#combine(result, set, NONE);
    return result;
  }

  or(...sets: StateSet[]): StateSet {
    let result = NONE;
    for (const set of sets) result = this.#combine(result, set, ALL);
    return result;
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
      const parts = set.parts.map(undo);
      if (change)
        return this.#makeBounded(
          set.variable,
          set.cuts.map((cut) => cut - change.by),
          parts,
        );
      const isSame = !this.bounds.has(set.variable) && parts.every((part, index) => part === set.parts[index]);
      return isSame ? set : this.#makeBounded(set.variable, set.cuts, parts);
    };
    const undo = (set: StateSet): StateSet => {
      if (set.level > deepest) return set;
      const known = undone.get(set);
      if (known) return known;
      const result = rebuild(set);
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
    const hash = mix(mix(winner.id, a.id), b.id) << 2;
    let table = this.#combined;
    let at = hash & (table.length - 1);
    if (table[at] === a.id && table[at + 1] === b.id && table[at + 2] === winner.id)
      return this.#byId[table[at + 3] ?? 0] ?? NONE;
    const { variable } = a.level < b.level ? a : b;
    const isA = a.variable === variable;
    const isB = b.variable === variable;
    const first = this.#top;
    for (let inA = 0, inB = 0, cut = 0; cut !== Infinity; ) {
      const cutA = isA && inA < a.cuts.length ? (a.cuts[inA] ?? 0) : Infinity;
      const cutB = isB && inB < b.cuts.length ? (b.cuts[inB] ?? 0) : Infinity;
      cut = Math.min(cutA, cutB);
      this.#addPart(first, this.#combine((isA && a.parts[inA]) || a, (isB && b.parts[inB]) || b, winner), cut);
      if (cutA === cut) inA++;
      if (cutB === cut) inB++;
    }
    const result = this.#finish(variable, first);
    table = this.#combined;
    at = hash & (table.length - 1);
    table[at] = a.id;
    table[at + 1] = b.id;
    table[at + 2] = winner.id;
    table[at + 3] = result.id;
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
    const first = this.#top;
    for (let index = 0; index < parts.length; index++)
      this.#addPart(first, parts[index] ?? NONE, index < cuts.length ? (cuts[index] ?? 0) : Infinity);
    return this.#finish(variable, first);
  }

  /** To the set whose parts begin at `first`. Equal neighbors become one. */
  #addPart(first: number, part: StateSet, cut: number): void {
    if (this.#top === first || this.#parts[this.#top - 1] !== part) this.#parts[this.#top++] = part;
    this.#cuts[this.#top - 1] = cut === Infinity ? 0 : cut;
  }

  /** The one set that has the parts added since `first`. */
  #finish(variable: number, first: number): StateSet {
    const parts = this.#parts;
    const cuts = this.#cuts;
    const last = this.#top - 1;
    this.#top = first;
    if (last === first) return parts[first] ?? NONE;
    let hash = variable;
    for (let index = first; index <= last; index++) hash = mix(mix(hash, cuts[index] ?? 0), parts[index]?.id ?? 0);
    const table = this.#made;
    let at = (hash << 1) & (table.length - 1);
    for (; table[at + 1]; at = (at + 2) & (table.length - 1)) {
      const known = table[at] === hash && this.#byId[table[at + 1] ?? 0];
      if (!known || known.variable !== variable || known.cuts.length !== last - first) continue;
      let index = first;
      while (index < last && known.parts[index - first] === parts[index] && known.cuts[index - first] === cuts[index])
        index++;
      if (index === last && known.parts[last - first] === parts[last]) return known;
    }
    if (this.size >= this.#limit) throw new TooManySets();
    const set = {
      id: this.#byId.length,
      variable,
      level: this.levels[variable] ?? variable,
      cuts: last === first + 1 && cuts[first] === 1 ? FLAG_CUTS : cuts.slice(first, last),
      parts: parts.slice(first, last + 1),
    };
    this.#byId.push(set);
    table[at] = hash;
    table[at + 1] = set.id;
    if (4 * this.size > table.length) this.#grow();
    return set;
  }

  #grow(): void {
    const old = this.#made;
    const table = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue;
      let at = ((old[from] ?? 0) << 1) & (table.length - 1);
      while (table[at + 1]) at = (at + 2) & (table.length - 1);
      table[at] = old[from] ?? 0;
      table[at + 1] = old[from + 1] ?? 0;
    }
    this.#made = table;
    if (this.#combined.length < table.length / 2) this.#combined = new Int32Array(table.length / 2);
  }
}
