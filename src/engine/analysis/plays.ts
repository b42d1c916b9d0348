/** Real plays through a book's graph. They can show that a site is reached; no answer rests on their missing one. */

import { noise } from '../noise.ts';
import type { Memory } from '../state.ts';
import type { Backtrace } from './backtrace.ts';
import type { Edge, Flow, FlowPoint, Site } from './flow.ts';
import { playerWithHabits } from './habits.ts';
import { PlayRecord } from './play-record.ts';
import { containedRows, contains, containsRead, NONE, type StateSet, type Values } from './sets.ts';

/** Where plays begin. */
export interface Start {
  point: FlowPoint;
  memory: Memory;
  values: Values;
}

/** A state that some play really is in. */
export interface Sample {
  point: FlowPoint;
  start: Start;
  read(variable: number): number;
  /** The edges from its start. */
  trail(): Edge[];
}

export type StartTest = (start: Start) => boolean;

function sampleOf(point: FlowPoint, from: Sample, play: PlayRecord): Sample {
  const steps = play.edges.length;
  return {
    point,
    start: from.start,
    read: play.snapshot(),
    trail: () => from.trail().concat(play.edges.slice(0, steps)),
  };
}

/** A quarter of them are from the first walks; the rest of the room is for plays to rarer places. */
const SAMPLES_PER_SCENE = 96;
const STEPS_PER_SCENE = 400;
/** A play that is steered may be kept from every way out of a scene. */
const STEPS_IN_ONE_SCENE = 1500;
const TRIES_TO_ARRIVE = 150;
/** How often a directed play may come to one point: by the backtrace's own way, and by others where that is closed. */
const MAX_LAPS = 1000;
const MAX_DETOURS = 100;

/** The variables that decide whether a state is in a set. */
function readBy(set: StateSet, values: Values): number[] {
  const variables: number[] = [];
  containsRead(set, (variable) => {
    variables.push(variable);
    return values[variable] ?? 0;
  });
  return variables;
}

/** Whether a state can take an edge, and is then one that the backtrace says may lead to its goal. */
export function mayLead(backtrace: Backtrace, { guard, changes, to }: Edge, values: Values): boolean {
  return (
    contains(guard, values) &&
    containsRead(backtrace.at(to), (variable) => {
      const change = changes.findLast((it) => it.variable === variable);
      return change && 'to' in change ? change.to : (values[variable] ?? 0) + (change?.by ?? 0);
    })
  );
}

export class Plays {
  /** The expected sites that some play has come to. */
  readonly met = new Set<Site>();
  readonly #flow: Flow;
  #draws = 0;
  readonly #random = (): number => noise(this.#draws++);
  readonly #variableCount: number;
  readonly #samples = new Map<FlowPoint, Sample[]>();
  /** By variable, its value in each sample at a point. Every backtrace asks them much the same. */
  readonly #columns = new Map<FlowPoint, Map<number, number[]>>();
  readonly #expected = new Map<FlowPoint, Site[]>();
  #room = SAMPLES_PER_SCENE / 4;

  /** `walks` random plays are made at once. */
  constructor(flow: Flow, starts: Start[], expected: Site[], walks: number) {
    this.#flow = flow;
    this.#variableCount = starts[0]?.values.length ?? 0;
    for (const site of expected)
      if (!this.#expected.get(site.point)?.push(site)) this.#expected.set(site.point, [site]);
    for (const point of [flow.start.point, ...[...flow.scenes.values()].map(({ entry }) => entry)])
      this.#samples.set(point, []);
    const first = starts.map(
      (start): Sample => ({ point: start.point, start, read: (it) => start.values[it] ?? 0, trail: () => [] }),
    );
    for (const sample of first) this.#samples.get(sample.point)?.push(sample);
    for (let walk = 0; walk < walks; walk++) {
      const start = this.#anyOf(first);
      if (start) this.#play(start, walk % 3 === 0, (edge, values) => contains(edge.guard, values));
    }
    this.#room = SAMPLES_PER_SCENE;
  }

  /** Those at a point that the backtrace says may lead to its goal. */
  samplesAt(point: FlowPoint, backtrace: Backtrace, allows?: StartTest): Sample[] {
    const states = backtrace.at(point);
    const all = states !== NONE && (point.isEntry || !point.scene) && this.#samples.get(point);
    if (!all) return [];
    const columns = this.#columns.get(point) ?? new Map<number, number[]>();
    this.#columns.set(point, columns);
    const columnOf = (variable: number): number[] => {
      const column = columns.get(variable) ?? [];
      if (column.length === 0) columns.set(variable, column);
      while (column.length < all.length) column.push(all[column.length]?.read(variable) ?? 0);
      return column;
    };
    return containedRows(states, all.length, columnOf)
      .flatMap((row) => all[row] ?? [])
      .filter(({ start }) => allows?.(start) ?? true);
  }

  /**
   * Plays toward a site as a backtrace directs. If it does not arrive by the rules, it goes on regardless, and returns, for
   * each scene in which it was stopped, the untracked variables of the tests that it failed.
   */
  follow(
    backtrace: Backtrace,
    site: Site,
    from: Sample,
    tracked: ReadonlySet<number>,
  ): { arrival: Sample; failures: number[][] } {
    const play = this.#recordFrom(from);
    const { values } = play;
    const pick = playerWithHabits(this.#random, false);
    const visits = new Map<FlowPoint, number>();
    const failed = new Map<FlowPoint['scene'], number[]>();
    const fail = ({ scene }: FlowPoint, test: StateSet): void => {
      const variables = readBy(test, values).filter((variable) => !tracked.has(variable));
      if (variables.length > 0) failed.set(scene, [...(failed.get(scene) ?? []), ...variables]);
    };
    for (let { point } = from; ; ) {
      if (failed.size === 0) this.#notice(point, from, play);
      const best = backtrace.nextEdge(point, values);
      const laps = (visits.get(point) ?? 0) + 1;
      visits.set(point, laps);
      if (!best || laps > MAX_LAPS) {
        if (!contains(site.states, values)) fail(point, site.states);
        return { arrival: sampleOf(point, from, play), failures: [...failed.values()] };
      }
      const detour = (): Edge | undefined => pick(point.onward.filter((edge) => mayLead(backtrace, edge, values)));
      const edge = contains(best.guard, values) ? best : laps <= MAX_DETOURS && detour();
      if (!edge) fail(point, best.guard);
      play.follow(edge || best);
      point = (edge || best).to;
    }
  }

  /** Plays at random among the states that the backtrace allows. When stopped it goes back some scenes, more each time. */
  wander(backtrace: Backtrace, site: Site, allows?: StartTest): Sample | undefined {
    const starts = [...this.#samples.keys()].flatMap((point) => this.samplesAt(point, backtrace, allows));
    let trail: Sample[] = [];
    let [longest, failures] = [0, 0];
    for (let tries = 0; tries < TRIES_TO_ARRIVE; tries++) {
      const from = trail.pop() ?? this.#anyOf(starts);
      if (!from) break;
      const entered = this.#play(from, tries % 5 === 4, (edge, values) => mayLead(backtrace, edge, values), site);
      if (!Array.isArray(entered)) return entered;
      trail.push(...entered);
      failures = trail.length > longest ? 0 : failures + 1;
      longest = Math.max(longest, trail.length);
      trail = trail.slice(0, Math.max(0, trail.length - Math.floor(this.#random() * (2 + failures / 2))));
      if (trail.length === 0) [longest, failures] = [0, 0];
    }
    return undefined;
  }

  /** One random play. Returns its state at `goal` if it comes there, and else that on entering each scene. */
  #play(
    from: Sample,
    isCareless: boolean,
    mayTake: (edge: Edge, values: Values) => boolean,
    goal?: Site,
  ): Sample | Sample[] {
    const play = this.#recordFrom(from);
    const { values } = play;
    const pick = playerWithHabits(this.#random, isCareless);
    const entered: Sample[] = [];
    let point: FlowPoint | undefined = from.point;
    let inScene = 0;
    for (let left = STEPS_PER_SCENE * this.#flow.scenes.size; point && left > 0; left--) {
      if (this.#samples.has(point)) {
        entered.push(sampleOf(point, from, play));
        inScene = 0;
      } else if (goal && ++inScene > STEPS_IN_ONE_SCENE) break;
      this.#notice(point, from, play);
      if (point === goal?.point && contains(goal.states, values)) return sampleOf(point, from, play);
      const edge = pick(point.onward.filter((it) => mayTake(it, values)));
      if (edge) play.follow(edge);
      point = edge?.to;
    }
    return entered;
  }

  /** Notes the expected sites that a play is at, and keeps its state if a scene begins here and has room. */
  #notice(point: FlowPoint, from: Sample, play: PlayRecord): void {
    for (const site of this.#expected.get(point) ?? []) if (contains(site.states, play.values)) this.met.add(site);
    const kept = play.edges.length > 0 && point.scene && this.#samples.get(point);
    if (kept && kept.length < this.#room) kept.push(sampleOf(point, from, play));
  }

  #recordFrom({ read }: Sample): PlayRecord {
    return new PlayRecord(Int32Array.from({ length: this.#variableCount }, (_, variable) => read(variable)));
  }

  #anyOf(samples: Sample[]): Sample | undefined {
    return samples[Math.floor(this.#random() * samples.length)];
  }
}
