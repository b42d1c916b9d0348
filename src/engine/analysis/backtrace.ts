/** Works back from some states to all that can come to them. Only what bears on the way there enters the backtrace. */
import { type Edge, type Flow, type FlowPoint, isLeaving, type Site } from './flow.ts';
import { ALL, contains, NONE, type StateSet, type Values } from './sets.ts';

const SETS_FOR_COUNTING = 20_000;
/** A counter that is past its bounds could lead a trail round a loop for ever. */
const MAX_TRAIL = 100_000;

export type EdgeTest = (edge: Edge) => boolean;

export function after(edge: Edge, values: Values): void {
  for (const change of edge.changes) {
    values[change.variable] = 'to' in change ? change.to : (values[change.variable] ?? 0) + change.by;
  }
}

/** A gain in the states at one point that are known to lead to a goal. */
interface BacktraceStep {
  /** With those of every earlier step. */
  known: StateSet;
  /** A goal has none. */
  edge: Edge | undefined;
  earlier: BacktraceStep | undefined;
}

export class Backtrace {
  readonly #flow: Flow;
  readonly #tracked: ReadonlySet<number> | undefined;
  readonly #takes: EdgeTest;
  readonly #loosen: (set: StateSet) => StateSet;
  /** By each point's `order`. */
  readonly #leading: (BacktraceStep | undefined)[];
  /** In their order. */
  readonly #waiting: FlowPoint[] = [];

  /**
   * With `tracked`, every test of another variable passes. That is far quicker, and what it cannot reach, no play can.
   */
  constructor(flow: Flow, goals: Site[], tracked?: ReadonlySet<number>, takes: EdgeTest = () => true) {
    this.#takes = takes;
    this.#leading = new Array(flow.orders);
    this.#flow = flow;
    this.#tracked = tracked;
    this.#loosen = tracked ? flow.sets.keeping(tracked) : (set) => set;
    for (const goal of goals) this.addGoal(goal);
  }

  addGoal({ point, states }: Site): void {
    this.#add(point, this.#loosen(states));
  }

  at(point: FlowPoint): StateSet {
    return this.#leading[point.order]?.known ?? NONE;
  }

  /** The states that lead to a goal by way of this edge. */
  through(edge: Edge): StateSet {
    const wanted = this.at(edge.to);
    // Undoing goes through the whole set, and most edges change nothing that it holds.
    let matters = edge.to.isEntry;
    for (const { variable } of edge.changes) matters ||= this.#tracked?.has(variable) ?? true;
    const before = matters ? edge.undo(wanted) : wanted;
    return edge.guard === ALL ? before : this.#flow.sets.and(this.#loosen(edge.guard), before);
  }

  /** Spreads along the edges allowed, and yields each point that has gained states. */
  *spread(allows: (edge: Edge) => boolean = () => true): Generator<FlowPoint> {
    // The latest first, so that a stretch with no loop is passed once.
    for (let point = this.#waiting.pop(); point; point = this.#waiting.pop()) {
      for (const edge of point.into)
        if (allows(edge) && this.#takes(edge)) this.#add(edge.from, this.through(edge), edge);
      yield point;
    }
  }

  /** Spreads until it has made about so many more sets. */
  spreadWithin(more: number): this {
    const limit = this.#flow.sets.size + more;
    for (const _ of this.spread()) if (this.#flow.sets.size > limit) break;
    return this;
  }

  finish(allows?: (edge: Edge) => boolean): this {
    for (const _ of this.spread(allows));
    return this;
  }

  /**
   * Spreads one scene further back at each turn, so that the first trail found is a shortest. Counting scenes can cost
   * far more than finding a way, so past a budget it takes all the rest in one turn.
   */
  *byScenes(): Generator<void> {
    const { sets } = this.#flow;
    const budget = sets.size + SETS_FOR_COUNTING;
    while (this.#waiting.length > 0) {
      const isCounting = sets.size < budget;
      const gained = new Set(this.spread((edge) => !(isCounting && isLeaving(edge))));
      yield;
      const exits = [...gained].flatMap((point) => point.into.filter(isLeaving));
      for (const [edge, states] of exits.map((it) => [it, this.through(it)] as const))
        this.#add(edge.from, states, edge);
    }
  }

  /** The edge that brings a state nearer a goal; none at a goal. */
  nextEdge(point: FlowPoint, values: Values): Edge | undefined {
    let first: BacktraceStep | undefined;
    for (let step = this.#leading[point.order]; step && contains(step.known, values); step = step.earlier) first = step;
    return first?.edge;
  }

  /** The edges that take a state to a goal, which it must be known to lead to. */
  trailFrom(start: FlowPoint, state: Values): Edge[] {
    const values = state.slice();
    const trail: Edge[] = [];
    const firstEdge = (point: FlowPoint): Edge | undefined => this.nextEdge(point, values);
    for (let edge = firstEdge(start); edge && trail.length < MAX_TRAIL; edge = firstEdge(edge.to)) {
      trail.push(edge);
      after(edge, values);
    }
    return trail;
  }

  #add(point: FlowPoint, states: StateSet, edge?: Edge): void {
    const earlier = this.#leading[point.order];
    const known = earlier ? this.#flow.sets.or(earlier.known, states) : states;
    if (known === (earlier?.known ?? NONE)) return;
    this.#leading[point.order] = { known, edge, earlier };
    const waiting = this.#waiting;
    let place = waiting.length;
    while (place > 0 && (waiting[place - 1]?.order ?? 0) > point.order) place--;
    if (place === waiting.length && waiting.at(-1) !== point) waiting.push(point);
    else if (waiting[place - 1] !== point) waiting.splice(place, 0, point);
  }
}

/** The start that is fewest scenes from a goal, and its trail. Of equals, the earliest listed. */
export function shortestTrail<Start extends { values: Values }>(
  flow: Flow,
  starts: Start[],
  goals: Site[],
): { start: Start; trail: Edge[] } | undefined {
  const backtrace = new Backtrace(flow, goals);
  for (const _ of backtrace.byScenes()) {
    const start = starts.find(({ values }) => contains(backtrace.at(flow.start.point), values));
    if (start) return { start, trail: backtrace.trailFrom(flow.start.point, start.values) };
  }
  return undefined;
}
