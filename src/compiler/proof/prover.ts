/** Answers one question about a book, exactly: can any play be at this point in one of these states? */
import type { Flow, Site } from '../../engine/analysis/flow.ts';
import { memoriesFor } from '../../engine/analysis/memories.ts';
import { PathFinder, trailTo } from '../../engine/analysis/path-finder.ts';
import type { Start } from '../../engine/analysis/plays.ts';
import { type Memory, union } from '../../engine/state.ts';
import { stateBefore } from '../../engine/step.ts';
import type { Problem } from '../story/problem.ts';

export type Finding = Omit<Problem, 'file'>;

export class Prover {
  readonly flow: Flow;
  readonly starts: Start[];
  readonly #finder: PathFinder;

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
        return {
          point: flow.start.point,
          memory,
          values: variables.valuesOf({ ...state, known: union(state.known, known(memory)) }),
        };
      }),
    );
    this.#finder = new PathFinder(flow, this.starts, expected);
  }

  reaches(site: Site, allows?: (memory: Memory) => boolean): boolean {
    return this.#finder.reaches(site, allows && (({ memory }) => allows(memory)));
  }

  /** A finding with its shortest route, such as "gate (knock) → hall", if any play comes to the site. */
  fault(site: Site, fault: Finding): Finding[] {
    const found = this.reaches(site) && trailTo(this.flow, this.starts, site, () => this.#finder);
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
