/**
 * Finds a play that comes to a site, or shows that there is none. It searches back from the site tracking only a few
 * variables, and has a real play try what it finds. Where that play is stopped by a test that the search let pass, the
 * search is made again with that test's variables too. So "no" comes only from a search that misses nothing, and "yes"
 * only from a real play.
 */
import type { Edge, Flow, Site } from './flow.ts';
import { Plays, type Start, type StartTest, type Witness } from './plays.ts';
import { after, BackwardSearch, shortestTrail } from './search.ts';
import { NONE, type StateSet, TooManySets } from './sets.ts';

/** Most sites that no play reaches are ruled out in a few rounds, and random plays toward them would be wasted. */
const ROUNDS_BETWEEN_WANDERINGS = 6;
/** How far a search is taken past its first witness, so that random plays can start earlier. */
const SETS_FOR_WANDERING = 30_000;
/** Past this, the exact search for a shortest trail is given up for any trail. */
const SETS_FOR_SHORTEST = 250_000;
/** Random plays made first. A search can stop where one of them has been, and most scenes are met by one. */
const WALKS = 100;

export class PathFinder {
  readonly #flow: Flow;
  readonly #plays: Plays;
  /** The variables that ruled these states out at one point often do so at the next. */
  readonly #ruledOutBy = new Map<StateSet, Set<number>>();

  /** `expected` are sites that will be asked for, which a play may meet on its way. */
  constructor(flow: Flow, starts: Start[], expected: Site[] = []) {
    this.#flow = flow;
    this.#plays = new Plays(flow, starts, expected, WALKS);
  }

  reaches(site: Site, allows?: StartTest): boolean {
    return (!allows && this.#plays.met.has(site)) || this.find(site, allows) !== null;
  }

  find(site: Site, allows?: StartTest): Witness | null {
    if (site.states === NONE) return null;
    const { sets } = this.#flow;
    // Neither the first test failed nor the last is always the one that matters, so both are tried, by turns.
    const known = this.#ruledOutBy.get(site.states);
    const attempts = [0, -1].map((failure) => ({ failure, tracked: new Set(known), cost: 0, rounds: 0 }));
    for (;;) {
      const attempt = attempts.reduce((a, b) => (b.cost < a.cost ? b : a));
      const { failure, tracked } = attempt;
      const before = sets.size;
      const search = new BackwardSearch(this.#flow, [site], new Set(tracked));
      const witness = this.#firstWitness(search, allows);
      if (!witness) {
        this.#ruledOutBy.set(site.states, tracked);
        return null;
      }
      const { arrival: followed, failures } = this.#plays.follow(search, site, witness, tracked);
      if (failures.length === 0) return followed;
      if (++attempt.rounds % ROUNDS_BETWEEN_WANDERINGS === 0) {
        search.spreadWithin(SETS_FOR_WANDERING - (sets.size - before));
        const arrival = this.#plays.wander(search, site, allows);
        if (arrival) return arrival;
      }
      for (const variable of failures.at(failure) ?? []) tracked.add(variable);
      attempt.cost += 1 + sets.size - before;
    }
  }

  #firstWitness(search: BackwardSearch, allows?: StartTest): Witness | undefined {
    for (const point of search.spread()) {
      const witness = this.#plays.witnessesAt(point, search, allows).at(-1);
      if (witness) return witness;
    }
    return undefined;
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
