/** Answers one question about a book, exactly: can any play be at this point in one of these states? */

import { seeded } from '../../art/random.ts';
import type { Flow, Point, Site } from '../../engine/analysis/flow.ts';
import { memoriesFor } from '../../engine/analysis/memories.ts';
import { Search, shortestTrail } from '../../engine/analysis/search.ts';
import { contains, containsRead, NONE, type Values } from '../../engine/analysis/sets.ts';
import { type Memory, union } from '../../engine/state.ts';
import { stateBefore } from '../../engine/step.ts';
import type { Problem } from '../story/problem.ts';
import { PlayRecord } from './play-record.ts';

export type Finding = Omit<Problem, 'file'>;

/** A state that some play really is in, and the memory that the play began with. */
interface Witness {
  memory: Memory;
  read(variable: number): number;
}

const WALKS = 100;
const WITNESSES_PER_SCENE = 24;
const STEPS_PER_SCENE = 400;

export class Prover {
  readonly flow: Flow;
  readonly starts: { memory: Memory; values: Values }[];
  /** Random plays only shorten a search that would succeed anyway: no answer rests on their missing something. */
  readonly #witnesses = new Map<Point, Witness[]>();
  readonly #met = new Set<Site>();

  /** `known` gives what a player with a memory knows besides the book's own facts. `expected` are sites to be asked for. */
  constructor(flow: Flow, known: (memory: Memory) => string[], expected: Site[]) {
    const { story, book, variables } = flow;
    this.flow = flow;
    const typings = variables.brought.flatMap(({ typed = {} }) =>
      Object.entries(typed).map(([name, [word = '']]) => JSON.stringify({ [name]: word })),
    );
    this.starts = memoriesFor(story, book, variables.brought).flatMap((memory) =>
      [...new Set(['{}', ...typings])].map((typed) => {
        const state = stateBefore(book, memory, JSON.parse(typed));
        return { memory, values: variables.valuesOf({ ...state, known: union(state.known, known(memory)) }) };
      }),
    );
    this.#witnesses.set(
      flow.start.point,
      this.starts.map(({ memory, values }) => ({ memory, read: (variable) => values[variable] ?? 0 })),
    );
    this.#walk(expected);
  }

  reaches(site: Site, allows?: (memory: Memory) => boolean): boolean {
    if (site.states === NONE) return false;
    if (!allows && this.#met.has(site)) return true;
    return [true, false].every((loose) => this.#meetsAWitness(new Search(this.flow, [site], loose), allows));
  }

  #meetsAWitness(search: Search, allows?: (memory: Memory) => boolean): boolean {
    const isShown = (point: Point): boolean | undefined =>
      this.#witnesses
        .get(point)
        ?.some((it) => containsRead(search.at(point), it.read) && (allows?.(it.memory) ?? true));
    for (const point of search.spread()) if (isShown(point)) return true;
    return false;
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

  #walk(expected: Site[]): void {
    const random = seeded(this.flow.book.id);
    const waiting = new Map<Point, Site[]>();
    for (const site of expected) if (!waiting.get(site.point)?.push(site)) waiting.set(site.point, [site]);
    for (const { entry } of this.flow.scenes.values()) this.#witnesses.set(entry, []);
    for (let walk = 0; walk < WALKS; walk++) {
      const start = this.starts[Math.floor(random() * this.starts.length)];
      if (!start) return;
      const play = new PlayRecord(start.values);
      const { values } = play;
      let point: Point | undefined = this.flow.start.point;
      for (let left = STEPS_PER_SCENE * this.flow.scenes.size; point && left > 0; left--) {
        for (const site of waiting.get(point) ?? []) if (contains(site.states, values)) this.#met.add(site);
        const kept = point.scene && this.#witnesses.get(point);
        if (kept && kept.length < WITNESSES_PER_SCENE) kept.push({ memory: start.memory, read: play.snapshot() });
        const open: Point['onward'] = point.onward.filter((edge) => contains(edge.guard, values));
        const edge = open[Math.floor(random() * open.length)];
        if (edge) play.follow(edge);
        point = edge?.to;
      }
    }
  }
}
