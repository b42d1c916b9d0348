/** Answers one question about a book, exactly: can any play be at this point in one of these states? */
import { seeded } from '../../art/random.ts';
import type { Flow, Site } from '../../engine/analysis/flow.ts';
import { memoriesFor } from '../../engine/analysis/memories.ts';
import { BackwardSearch, shortestTrail } from '../../engine/analysis/search.ts';
import { NONE, type StateSet, type Values } from '../../engine/analysis/sets.ts';
import { type Memory, union } from '../../engine/state.ts';
import { stateBefore } from '../../engine/step.ts';
import type { Problem } from '../story/problem.ts';
import { type MemoryTest, Plays, type Witness } from './plays.ts';

export type Finding = Omit<Problem, 'file'>;

/** Most sites that no play reaches are ruled out in a few rounds, and random plays toward them would be wasted. */
const ROUNDS_BETWEEN_WANDERINGS = 6;
/** How far a search is taken past its first witness, so that random plays can start earlier. */
const SETS_FOR_WANDERING = 30_000;

export class Prover {
  readonly flow: Flow;
  readonly starts: { memory: Memory; values: Values }[];
  readonly #plays: Plays;
  /** The variables that ruled these states out at one point often do so at the next. */
  readonly #ruledOutBy = new Map<StateSet, Set<number>>();

  /** `known` gives what a player with a memory knows besides the book's own facts. `expected` are sites to be asked for. */
  constructor(flow: Flow, known: (memory: Memory) => string[], expected: Site[]) {
    const { story, book, variables } = flow;
    this.flow = flow;
    const typings = variables.fromEarlierPlay.flatMap(({ typed = {} }) =>
      Object.entries(typed).map(([name, [word = '']]) => JSON.stringify({ [name]: word })),
    );
    this.starts = memoriesFor(story, book, variables.fromEarlierPlay).flatMap((memory) =>
      [...new Set(['{}', ...typings])].map((typed) => {
        const state = stateBefore(book, memory, JSON.parse(typed));
        return { memory, values: variables.valuesOf({ ...state, known: union(state.known, known(memory)) }) };
      }),
    );
    this.#plays = new Plays(flow, this.starts, expected, seeded(book.id));
  }

  /**
   * It searches back from the site tracking only a few variables, and has a real play try what it finds. Where that
   * play is stopped by a test that the search let pass, the search is made again with that test's variables too. So
   * "no" comes only from a search that misses nothing, and "yes" only from a real play.
   */
  reaches(site: Site, allows?: MemoryTest): boolean {
    if (site.states === NONE) return false;
    if (!allows && this.#plays.met.has(site)) return true;
    const { sets } = this.flow;
    // Neither the first test failed nor the last is always the one that matters, so both are tried, by turns.
    const attempts = [0, -1].map((failure) => ({
      failure,
      tracked: new Set(this.#ruledOutBy.get(site.states)),
      cost: 0,
      rounds: 0,
    }));
    for (;;) {
      const attempt = attempts.reduce((a, b) => (b.cost < a.cost ? b : a));
      const { failure, tracked } = attempt;
      const before = sets.size;
      const search = new BackwardSearch(this.flow, [site], tracked);
      const witness = this.#firstWitness(search, allows);
      if (!witness) {
        this.#ruledOutBy.set(site.states, tracked);
        return false;
      }
      const failures = this.#plays.follow(search, site, witness, tracked);
      if (failures.length === 0) return true;
      if (++attempt.rounds % ROUNDS_BETWEEN_WANDERINGS === 0) {
        for (const _ of search.spread()) if (sets.size > before + SETS_FOR_WANDERING) break;
        if (this.#plays.wander(search, site, allows)) return true;
      }
      for (const variable of failures.at(failure) ?? []) tracked.add(variable);
      attempt.cost += 1 + sets.size - before;
    }
  }

  #firstWitness(search: BackwardSearch, allows?: MemoryTest): Witness | undefined {
    for (const point of search.spread()) {
      const witness = this.#plays.witnessesAt(point, search, allows).at(-1);
      if (witness) return witness;
    }
    return undefined;
  }

  /** A finding with its shortest route, such as "gate (knock) → hall", if any play comes to the site. */
  fault(site: Site, fault: Finding): Finding[] {
    const found = this.reaches(site) && shortestTrail(this.flow, this.starts, [site]);
    if (!found) return [];
    const stops: string[] = [];
    let answers: string[] = [];
    for (const { from, to, way } of found.trail) {
      if (way?.id) answers.push(way.id);
      if (!from.scene || to !== this.flow.scenes.get(to.scene?.id ?? '')?.entry) continue;
      stops.push(from.scene.id + (answers.length > 0 ? ` (${answers.join(', ')})` : ''));
      answers = [];
    }
    const scene = site.point.scene?.id;
    const { seenEndings, lastEndings } = found.start.memory;
    const latest = lastEndings.length > 0 ? `; latest ${lastEndings.join(', ')}` : '';
    const past = seenEndings.length > 0 ? `[having seen ${seenEndings.join(', ')}${latest}] ` : '';
    const last = scene + (answers.length > 0 ? ` (${answers.join(', ')})` : '');
    return [{ scene, ...fault, route: past + [...stops, last].join(' → ') }];
  }
}
