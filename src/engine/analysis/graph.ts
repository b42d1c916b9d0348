/** The points where a book's state can be tested or changed, and the ways between them. */
import type { Question, Way } from '../interactions/question.ts';
import type { Target } from '../schema.ts';
import { branchesOf, type Scene } from '../story.ts';
import { ALL, type Assignment, type Sets, type StateSet } from './sets.ts';
import type { StateVariables } from './variables.ts';

export interface FlowPoint {
  /** Loops aside, a play meets points in this order. */
  order: number;
  scene?: Scene;
  /** Its scene begins here. */
  isEntry: boolean;
  into: Edge[];
  onward: Edge[];
}

export interface Edge {
  from: FlowPoint;
  to: FlowPoint;
  /** The states that can take it. */
  guard: StateSet;
  changes: Assignment[];
  /** From the states wanted after it to those that its changes bring there. */
  undo: (set: StateSet) => StateSet;
  /** The answer that takes it, and its question unless it is an aside. */
  way?: Way;
  question?: Question;
}

/** Some states at a point. */
export interface Site {
  point: FlowPoint;
  states: StateSet;
}

export class Graph {
  readonly edges: Edge[] = [];
  readonly sets: Sets;
  readonly variables: StateVariables;
  readonly #entries = new Map<string, FlowPoint>();
  #points = 0;

  constructor(sets: Sets, variables: StateVariables) {
    this.sets = sets;
    this.variables = variables;
  }

  point(scene?: Scene): FlowPoint {
    return { order: this.nextOrder(), scene, isEntry: false, into: [], onward: [] };
  }

  link(
    from: FlowPoint,
    to: FlowPoint,
    guard = ALL,
    changes: Assignment[] = [],
    { way, question }: Partial<Edge> = {},
  ): FlowPoint {
    const edge = { from, to, guard, changes, undo: this.sets.undoing(changes), way, question };
    this.edges.push(edge);
    from.onward.push(edge);
    to.into.push(edge);
    return to;
  }

  /** Links a point to each scene of a target, and returns the states for which no branch holds. */
  arrive(from: FlowPoint, target: Target): StateSet {
    return branchesOf(target).reduce((left, branch) => {
      const holding = this.variables.where(branch.if);
      this.link(from, this.entry(branch.scene), this.sets.and(left, holding));
      return this.sets.and(left, this.sets.not(holding));
    }, ALL);
  }

  nextOrder(): number {
    return this.#points++;
  }

  entry(id: string): FlowPoint {
    const entry = this.#entries.get(id) ?? { ...this.point(), isEntry: true };
    this.#entries.set(id, entry);
    return entry;
  }
}
