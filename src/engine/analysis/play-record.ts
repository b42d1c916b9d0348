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
      const changes = this.#changes.get(variable) ?? { steps: [0], values: [this.#start[variable] ?? 0] };
      if (changes.values.at(-1) === this.values[variable]) continue;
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
      if (!changes) return this.#start[variable] ?? 0;
      // A local variable changes hundreds of times in a play, so its steps are bisected.
      let low = 0;
      for (let high = changes.steps.length; high - low > 1; ) {
        const middle = (low + high) >> 1;
        if ((changes.steps[middle] ?? 0) <= step) low = middle;
        else high = middle;
      }
      return changes.values[low] ?? 0;
    };
  }
}
