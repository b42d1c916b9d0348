import { after } from './backtrace.ts';
import type { Edge } from './flow.ts';
import type { Values } from './sets.ts';

/** Every state of one play, kept as its changes. A copy at each scene would grow with the square of a book's length. */
export class PlayRecord {
  readonly values: Values;
  readonly #start: Values;
  /** By variable, the steps that changed it and the value after each. */
  readonly #changes = new Map<number, { steps: number[]; values: number[] }>();
  readonly edges: Edge[] = [];

  constructor(start: Values) {
    this.#start = start;
    this.values = start.slice();
  }

  follow(edge: Edge): void {
    after(edge, this.values);
    this.edges.push(edge);
    for (const { variable } of edge.changes) {
      const changes = this.#changes.get(variable) ?? { steps: [], values: [] };
      changes.steps.push(this.edges.length);
      changes.values.push(this.values[variable] ?? 0);
      this.#changes.set(variable, changes);
    }
  }

  /** Reads the present state, however far the play has gone by then. */
  snapshot(): (variable: number) => number {
    const step = this.edges.length;
    return (variable) => {
      const changes = this.#changes.get(variable);
      return changes?.values[changes.steps.findLastIndex((it) => it <= step)] ?? this.#start[variable] ?? 0;
    };
  }
}
