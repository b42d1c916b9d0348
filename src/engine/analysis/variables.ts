/** A book's states as numbered variables: its conditions become sets, and its grants changes. */
import { holds } from '../conditions.ts';
import type { AutomaticWay } from '../interactions/question.ts';
import type { Condition, Gains } from '../schema.ts';
import { counterOf, type State } from '../state.ts';
import type { Book } from '../story.ts';
import { ALL, type Assignment, NONE, type Sets, type StateSet, type Values } from './sets.ts';

const HELD_TESTS = ['knows', 'flag', 'item', 'evidence', 'word', 'visited', 'seenEnding'] as const;
type HeldTest = (typeof HELD_TESTS)[number];

/** How many laps of its loops a counter's bounds allow for. The story check proves that to be enough. */
const LAPS = 16;

const ABOVE_GRANTS = 1e9;

/** The values that a counter is tested at, and how far all its effects could take it past them. */
interface ValueRange {
  low: number;
  high: number;
  falls: number;
  rises: number;
}

export class StateVariables {
  readonly #sets: Sets;
  readonly #numbers = new Map<string, number>();
  /** How each is read from a real state. */
  readonly #readers: ((state: State) => number)[] = [];
  readonly #flags = new Set<number>();
  readonly #ranges = new Map<string, ValueRange>();
  readonly #ids = new Map<string | null, number>([[null, 0]]);
  /** Every `typed`, `seenEnding` and `lastEnding` test: those of what a player brings. */
  readonly fromEarlierPlay: Condition[] = [];
  /** Those that are 0 for every player until the book sets them. */
  readonly unsetAtFirst = new Set<number>();

  constructor(sets: Sets, book: Book) {
    this.#sets = sets;
    for (const name of ['via', 'from'] as const) this.#variable(name, (state) => this.#idNumber(state[name]));
    this.local('returnTo');
    this.fromEarlierPlay.push(...Object.keys(book.knowsAfter ?? {}).map((ending) => ({ lastEnding: [ending] })));
    for (const name of Object.keys(book.counters)) this.counter(name);
  }

  /**
   * Notes what is granted, in reading order, before any test is met. A backtrace goes backward, so it is cheapest when
   * what is granted last is nearest the root: undoing a grant then leaves the rest of a set as it is.
   */
  noteGrants(gains: Gains, scene: string): void {
    const before = this.#readers.length;
    this.changesBy({ ...gains, effects: undefined, set: undefined });
    this.held('visited', scene);
    for (let variable = before; variable < this.#readers.length; variable++) this.#sets.levels[variable] = -variable;
  }

  counter(name: string): number {
    return this.#variable(`counter:${name}`, (state) => counterOf(state, name));
  }

  held(test: HeldTest, id: string): number {
    const variable = this.#tested({ [test]: [id] });
    if (test === 'flag') this.#flags.add(variable);
    if (test !== 'knows' && test !== 'seenEnding') this.unsetAtFirst.add(variable);
    return variable;
  }

  /** A flag is never unset. */
  isFlag(variable: number): boolean {
    return this.#flags.has(variable);
  }

  /** One that the analysis keeps for itself. It is 0 on entering a scene. */
  local(name: string): number {
    return this.#variable(`local:${name}`, () => 0);
  }

  /** A local one that is tested just before another. No two variables may share a level. */
  localBeside(name: string, other: number): number {
    const variable = this.local(name);
    this.#sets.levels[variable] = (this.#sets.levels[other] ?? other) - 1 / (variable + 2);
    return variable;
  }

  where(condition: Condition | undefined): StateSet {
    if (!condition) return ALL;
    const sets = this.#sets;
    const isSet = (variable: number): StateSet => sets.between(variable, 1);
    const { lastEnding, typed = {}, counters = {}, progress = {}, howMany, not, any, all = [] } = condition;
    if (lastEnding || condition.seenEnding || condition.typed) this.fromEarlierPlay.push(condition);
    const among = (name: 'via' | 'from'): StateSet => {
      const numbers = condition[name]?.map((id) => this.#idNumber(id));
      return numbers ? sets.or(...numbers.map((it) => sets.between(this.#numbers.get(name) ?? 0, it, it))) : ALL;
    };
    return sets.and(
      among('via'),
      among('from'),
      ...HELD_TESTS.flatMap((test) => (condition[test] ?? []).map((id) => isSet(this.held(test, id)))),
      lastEnding ? sets.or(...lastEnding.map((id) => isSet(this.#tested({ lastEnding: [id] })))) : ALL,
      ...Object.entries(typed).map(([name, words]) => isSet(this.#tested({ typed: { [name]: words } }))),
      ...Object.entries(counters).map(([name, { atLeast, atMost }]) => {
        for (const threshold of [atLeast, atMost]) if (threshold !== undefined) this.#cover(name, threshold);
        return sets.between(this.counter(name), atLeast ?? -Infinity, atMost);
      }),
      ...Object.entries(progress).map(([name, { atLeast = -Infinity, atMost }]) =>
        sets.between(this.local(name), atLeast, atMost),
      ),
      howMany ? this.#whereCount(howMany) : ALL,
      not ? sets.not(this.where(not)) : ALL,
      any ? sets.or(...any.map((part) => this.where(part))) : ALL,
      ...all.map((part) => this.where(part)),
    );
  }

  changesBy({ introduces, flags, items, spends, evidence, words, effects = {}, set = {} }: Gains): Assignment[] {
    const setting = (test: HeldTest, ids: string[] = [], to = 1): Assignment[] =>
      ids.map((id) => ({ variable: this.held(test, id), to }));
    return [
      ...setting('knows', introduces),
      ...setting('flag', flags),
      ...setting('item', items),
      ...setting('item', spends, 0),
      ...setting('evidence', evidence),
      ...setting('word', words),
      ...Object.entries(set).map(([name, value]) => {
        const to = value + (effects[name] ?? 0);
        this.#cover(name, to);
        return { variable: this.counter(name), to };
      }),
      ...Object.entries(effects).flatMap(([name, by]) => {
        if (name in set) return [];
        const range = this.#ranges.get(name) ?? { low: 0, high: 0, falls: 0, rises: 0 };
        range[by < 0 ? 'falls' : 'rises'] += by * LAPS;
        this.#bound(name, range);
        return { variable: this.counter(name), by };
      }),
    ];
  }

  progressBy({ set = {}, add = {} }: AutomaticWay['progress'] = {}): Assignment[] {
    return [
      ...Object.entries(set).map(([name, to]) => ({ variable: this.local(name), to })),
      ...Object.entries(add).map(([name, by]) => ({ variable: this.local(name), by })),
    ];
  }

  leaving(scene: string, via: string | undefined): Assignment[] {
    return [
      { variable: this.#numbers.get('via') ?? 0, to: this.#idNumber(via ?? null) },
      { variable: this.#numbers.get('from') ?? 0, to: this.#idNumber(scene) },
      { variable: this.held('visited', scene), to: 1 },
    ];
  }

  valuesOf(state: State): Values {
    return Int32Array.from(this.#readers, (read) => read(state));
  }

  #whereCount({ of, atLeast = 0, atMost = Infinity }: NonNullable<Condition['howMany']>): StateSet {
    const sets = this.#sets;
    const inAtLeast = sets.inAtLeast(of.map((part) => this.where(part)));
    return sets.and(inAtLeast[Math.max(0, atLeast)] ?? NONE, sets.not(inAtLeast[Math.max(0, atMost + 1)] ?? NONE));
  }

  #cover(counter: string, threshold: number): void {
    const { low = 0, high = 0, falls = 0, rises = 0 } = this.#ranges.get(counter) ?? {};
    this.#bound(counter, { low: Math.min(low, threshold - 1), high: Math.max(high, threshold + 1), falls, rises });
  }

  #bound(counter: string, range: ValueRange): void {
    this.#ranges.set(counter, range);
    this.#sets.bounds.set(this.counter(counter), { low: range.low + range.falls, high: range.high + range.rises });
  }

  #tested(test: Condition): number {
    return this.#variable(JSON.stringify(test), (state) => Number(holds(test, state)));
  }

  #idNumber(id: string | null): number {
    if (!this.#ids.has(id)) this.#ids.set(id, this.#ids.size);
    return this.#ids.get(id) ?? 0;
  }

  #variable(name: string, read: (state: State) => number): number {
    if (!this.#numbers.has(name)) {
      const variable = this.#readers.push(read) - 1;
      this.#numbers.set(name, variable);
      // Those that change again and again stand above all that is granted, and those that never change below it.
      this.#sets.levels[variable] = name.startsWith('{') ? variable : variable - ABOVE_GRANTS;
    }
    return this.#numbers.get(name) ?? 0;
  }
}
