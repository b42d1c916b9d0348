/**
 * Finds a play that comes to a site, or shows that there is none. It traces back from the site tracking only a few
 * variables, and has a real play try what it finds. Where that play is stopped by a test that the backtrace let pass, the
 * backtrace is made again with that test's variables too. So "no" comes only from a backtrace that misses nothing, and "yes"
 * only from a real play.
 */

import { after, type Backtrace, shortestTrail } from './backtrace.ts';
import type { Edge, Flow, Site } from './flow.ts';
import { plansToward } from './plans.ts';
import { Plays, type Sample, type Start, type StartTest } from './plays.ts';
import { NONE, type StateSet, TooManySets } from './sets.ts';

/** Most sites that no play reaches are ruled out in a few rounds, and random plays toward them would be wasted. */
const ROUNDS_BETWEEN_WANDERINGS = 6;
/** How far a backtrace is taken past its first sample, so that random plays can start earlier. */
const SETS_FOR_WANDERING = 30_000;
/** Past this, the exact backtrace for a shortest trail is given up for any trail. */
const SETS_FOR_SHORTEST = 250_000;
/** Random plays made first. A backtrace can stop where one of them has been, and most scenes are met by one. */
const WALKS = 100;
const RULINGS_KEPT = 200;
/** With many sites to ask for, more plays pay: a rare ending that none has met can take millions of sets to find. */
const WALKS_PER_SCENE = 10;
/** Walks times scenes. In a very long book, more would cost more than they save. */
const MOST_WALKED = 80_000;

export class PathFinder {
  readonly #flow: Flow;
  readonly #plays: Plays;
  /** The variables that ruled these states out at one point often do so at the next. */
  readonly #ruledOutBy = new Map<StateSet, Set<number>>();
  /** The latest backtraces that ruled some states out. Taken on from the next point, one soon meets what it has covered. */
  readonly #rulings = new Map<StateSet, Backtrace>();

  /** `expected` are sites that will be asked for, which a play may meet on its way. */
  constructor(flow: Flow, starts: Start[], expected: Site[] = []) {
    this.#flow = flow;
    const { size } = flow.scenes;
    const walks = expected.length > 0 ? Math.min(MOST_WALKED / size, WALKS_PER_SCENE * size) : 0;
    this.#plays = new Plays(flow, starts, expected, Math.max(WALKS, walks));
  }

  reaches(site: Site, allows?: StartTest): boolean {
    return (!allows && this.#plays.met.has(site)) || this.find(site, allows) !== null;
  }

  find(site: Site, allows?: StartTest): Sample | null {
    if (site.states === NONE || this.#isRuledOutAsBefore(site)) return null;
    const { sets } = this.#flow;
    // Neither the first test failed nor the last is always the one that matters, so both are tried, by turns.
    const known = this.#ruledOutBy.get(site.states);
    const attempts = ([0, -1] as const).map((failure) => {
      const tracked = new Set(known);
      const plans = plansToward(this.#flow, site, {
        tracked,
        failure,
        plays: () => this.#plays,
        startAt: (plays, point, backtrace) => plays.samplesAt(point, backtrace, allows).at(-1),
      });
      return { plans, tracked, cost: 0, rounds: 0 };
    });
    for (;;) {
      const attempt = attempts.reduce((a, b) => (b.cost < a.cost ? b : a));
      const before = sets.size;
      const { done, value: plan } = attempt.plans.next();
      if (done) {
        if (!allows) this.#keepRuling(site.states, plan);
        this.#ruledOutBy.set(site.states, attempt.tracked);
        return null;
      }
      if (plan.failures.length === 0) return plan.arrival;
      if (++attempt.rounds % ROUNDS_BETWEEN_WANDERINGS === 0) {
        plan.backtrace.spreadWithin(SETS_FOR_WANDERING - (sets.size - before));
        const arrival = this.#plays.wander(plan.backtrace, site, allows);
        if (arrival) return arrival;
      }
      attempt.cost += 1 + sets.size - before;
    }
  }

  #isRuledOutAsBefore(site: Site): boolean {
    const ruling = this.#rulings.get(site.states);
    if (!ruling) return false;
    this.#rulings.delete(site.states);
    ruling.addGoal(site);
    for (const point of ruling.spread()) if (this.#plays.samplesAt(point, ruling).length > 0) return false;
    this.#keepRuling(site.states, ruling);
    return true;
  }

  #keepRuling(states: StateSet, ruling: Backtrace): void {
    const [oldest] = this.#rulings.set(states, ruling).keys();
    if (oldest && this.#rulings.size > RULINGS_KEPT) this.#rulings.delete(oldest);
  }
}

/** Leaves out each stretch that comes back to the same point in the same state. */
function withoutLaps(start: Start, trail: Edge[]): Edge[] {
  const values = start.values.slice();
  const kept: { edge: Edge; state?: string }[] = [];
  for (const edge of trail) {
    after(edge, values);
    // Only a point that several edges lead to can close a lap.
    const state = edge.to.into.length > 1 ? `${edge.to.order}:${values.join()}` : undefined;
    const earlier = state ? kept.findLastIndex((it) => it.state === state) : -1;
    if (earlier < 0) kept.push({ edge, state });
    else kept.length = earlier + 1;
  }
  return kept.map(({ edge }) => edge);
}

/** A shortest trail from the book's start where that is quickly found, and otherwise any that the finder has. */
export function trailTo(
  flow: Flow,
  starts: Start[],
  site: Site,
  finder: () => PathFinder,
): { start: Start; trail: Edge[] } | undefined {
  try {
    return flow.sets.within(SETS_FOR_SHORTEST, () => shortestTrail(flow, starts, [site]));
  } catch (error) {
    if (!(error instanceof TooManySets)) throw error;
    const arrival = finder().find(site);
    return arrival ? { start: arrival.start, trail: withoutLaps(arrival.start, arrival.trail()) } : undefined;
  }
}
