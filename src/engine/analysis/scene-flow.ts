/** One scene's part of the graph. It mirrors reading.ts. */
import { type Aside, asideWay, isWithdrawnBy } from '../interactions/aside.ts';
import { type AutomaticWay, type Question, repeats } from '../interactions/question.ts';
import { allParts, isLine, questionIn, questionOf } from '../interactions/questions.ts';
import type { Line, Part, Passage } from '../schema.ts';
import type { Scene, Story } from '../story.ts';
import type { Edge, FlowPoint, Graph, Site } from './graph.ts';
import { ALL, type Assignment, NONE, type StateSet } from './sets.ts';

export interface SceneFlow {
  scene: Scene;
  entry: FlowPoint;
  /** After its last line. */
  end: FlowPoint;
  lines: (Site & { line: Line })[];
  /** Each round of a question begins at `start`, and waits for a move at `point`. */
  questions: { question: Question; start: FlowPoint; point: FlowPoint }[];
  /** Each is open for its states; those that it is shown to may be more. */
  ways: (Site & { way: AutomaticWay; question?: Question })[];
  /** Where a way out has no branch that holds. */
  lost: (Site & { way: AutomaticWay })[];
}

/** Where each passage of a question's ways begins. */
type SharedLines = Map<Passage, FlowPoint>;

class SceneBuilder {
  readonly flow: SceneFlow;
  readonly #graph: Graph;
  readonly #story: Story;
  readonly #asides: Aside[] = [];
  readonly #offeredVariables = new Map<Aside, number>();
  /** The points that an aside can be opened from. What follows one is tested only after the looking. */
  readonly #pauses: FlowPoint[] = [];

  constructor(graph: Graph, story: Story, scene: Scene) {
    this.#story = story;
    const entry = Object.assign(graph.entry(scene.id), { order: graph.nextOrder(), scene });
    this.#graph = graph;
    this.flow = { scene, entry, end: entry, lines: [], questions: [], ways: [], lost: [] };
  }

  read(from: FlowPoint, passage: Passage = [], inAside = false): FlowPoint {
    return passage.reduce((at, part) => this.#readPart(at, part, inAside), from);
  }

  ask(at: FlowPoint, question: Question): FlowPoint {
    const { sets, variables } = this.#graph;
    const { automatic = [], ways, tracks = [], inline } = question;
    const afresh = tracks.map((name) => ({ variable: variables.local(name), to: 0 }));
    const start = this.#next(this.#next(at, ALL, afresh));
    const closing: FlowPoint[] = [];
    const shared: SharedLines = new Map();
    const follow = (from: FlowPoint, way: AutomaticWay, states: StateSet, answer: Partial<Edge>): void => {
      this.flow.ways.push({ way, question, point: from, states });
      const end = this.#take(from, question, way, states, answer, shared);
      if (end && inline && !repeats(way)) closing.push(end);
      else if (end) this.#graph.link(end, start);
    };
    let isWaiting = ALL;
    for (const way of automatic) {
      const states = variables.where(way.if);
      follow(start, way, sets.and(isWaiting, states), {});
      isWaiting = sets.and(isWaiting, sets.not(states));
    }
    const point = automatic.length > 0 ? this.#next(start, isWaiting) : start;
    this.flow.questions.push({ question, start, point });
    // A hint or a wrong try leaves the reader here, with every line behind them.
    if (tracks.length > 0 || ways.some(repeats)) this.#pause(point);
    for (const way of ways)
      follow(point, way, sets.and(variables.where(way.if), variables.where(way.needs)), { way, question });
    return inline ? this.#join(closing) : point;
  }

  /** One copy of each aside serves every pause, and a variable says which to come back to. */
  linkAsides(): void {
    const graph = this.#graph;
    const { sets, variables } = graph;
    const [opening, closing] = [graph.point(this.flow.scene), graph.point(this.flow.scene)];
    const returnTo = variables.local('returnTo');
    for (const [index, point] of this.#pauses.entries()) {
      graph.link(point, opening, ALL, [{ variable: returnTo, to: index + 1 }]);
      graph.link(closing, point, sets.between(returnTo, index + 1, index + 1), [{ variable: returnTo, to: 0 }]);
    }
    for (const aside of this.#asides) {
      const way = asideWay(aside);
      const states = sets.and(sets.between(this.#offered(aside), 1), variables.where(way.if));
      this.flow.ways.push({ way, point: opening, states });
      graph.link(this.read(this.#next(opening, states, [], { way }), aside.lines, true), closing);
    }
    closing.order = graph.nextOrder();
  }

  #readPart(at: FlowPoint, part: Part, inAside: boolean): FlowPoint {
    if (isLine(part)) return this.#readLine(at, part, inAside);
    if ('aside' in part) {
      this.#addAside(part);
      return this.#pause(this.#next(at, ALL, [{ variable: this.#offered(part), to: 1 }]));
    }
    if ('if' in part) {
      const holding = this.#graph.variables.where(part.if);
      return this.#join([
        this.read(this.#next(at, holding), part.lines, inAside),
        this.read(this.#next(at, this.#graph.sets.not(holding)), part.else, inAside),
      ]);
    }
    const question = questionIn(this.#story, part);
    return question ? this.ask(at, question) : at;
  }

  #readLine(at: FlowPoint, line: Line, inAside: boolean): FlowPoint {
    const { sets, variables } = this.#graph;
    const states = variables.where(line.if);
    this.flow.lines.push({ line, point: at, states });
    const inView = inAside ? [] : this.#asides;
    const gone = inView.filter((aside) => isWithdrawnBy(aside, line));
    const changes = [...variables.changesBy(line), ...this.#withdrawing(gone)];
    if (changes.length === 0 && (inView.length === 0 || this.#pauses.includes(at))) return at;
    const shown = this.#next(at, states, changes);
    if (inView.length > 0) this.#pause(shown);
    // A line that is passed over is no place to look around from.
    return states === ALL ? shown : this.#graph.link(at, this.#next(shown), sets.not(states));
  }

  /** Returns the point where the scene goes on, unless it does not or another way with the same lines has given it. */
  #take(
    from: FlowPoint,
    question: Question,
    way: AutomaticWay,
    states: StateSet,
    answer: Partial<Edge>,
    shared: SharedLines,
  ): FlowPoint | undefined {
    const { variables } = this.#graph;
    const typed = Object.keys(question.sets ?? {}).map((name) => `{${name}}`);
    const changes = [
      ...variables.changesBy(way.gives),
      ...variables.changesBy({ introduces: typed }),
      ...variables.progressBy(way.progress),
    ];
    if (way.nextScene)
      changes.push(...variables.leaving(this.flow.scene.id, way.id), ...this.#withdrawing(this.#asides));
    const { lines = [] } = way;
    const known = shared.get(lines);
    const taken = this.#graph.link(from, known ?? this.#graph.point(this.flow.scene), states, changes, answer);
    if (known) return undefined;
    shared.set(lines, taken);
    if (way.nextScene) {
      const lost = this.#graph.arrive(taken, way.nextScene);
      if (lost !== NONE) this.flow.lost.push({ way, point: taken, states: lost });
      return undefined;
    }
    // With no new line to turn to, the reader may look around from the old one.
    if (lines.some((part) => isLine(part) && !part.if)) return this.read(taken, lines);
    return this.read(this.#pause(this.#next(this.read(taken, lines.slice(0, 1)))), lines.slice(1));
  }

  #pause(point: FlowPoint): FlowPoint {
    if (this.#asides.length > 0) this.#pauses.push(point);
    return point;
  }

  /**
   * Whether an aside is on offer is a variable. Most are named by their place, so that all scenes share a few. One that
   * gives words has its own, ordered beside them: with those far apart, a sentence's sets double with each aside.
   */
  #addAside(aside: Aside): void {
    const { variables } = this.#graph;
    const [word] = allParts(this.#story, aside.lines).flatMap((part) => (isLine(part) && part.words) || []);
    const variable = word
      ? variables.localBeside(`aside ${this.flow.scene.id}/${aside.aside}`, variables.held('word', word))
      : variables.local(`aside ${this.#asides.length}`);
    this.#asides.push(aside);
    this.#offeredVariables.set(aside, variable);
  }

  #offered(aside: Aside): number {
    return this.#offeredVariables.get(aside) ?? 0;
  }

  #withdrawing(gone: Aside[]): Assignment[] {
    return gone.map((aside) => ({ variable: this.#offered(aside), to: 0 }));
  }

  #next(from: FlowPoint, guard: StateSet = ALL, changes: Assignment[] = [], answer?: Partial<Edge>): FlowPoint {
    return this.#graph.link(from, this.#graph.point(this.flow.scene), guard, changes, answer);
  }

  #join(points: FlowPoint[]): FlowPoint {
    return points.reduce((to, from) => this.#graph.link(from, to), this.#graph.point(this.flow.scene));
  }
}

export function sceneFlowOf(graph: Graph, story: Story, scene: Scene): SceneFlow {
  const builder = new SceneBuilder(graph, story, scene);
  const question = questionOf(story, scene);
  const read = builder.read(builder.flow.entry, scene.lines);
  const end = question ? builder.ask(read, question) : read;
  builder.linkAsides();
  return { ...builder.flow, end };
}
