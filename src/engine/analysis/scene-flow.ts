/** One scene's part of the graph. It mirrors reading.ts. */
import { type Aside, asideWay, isWithdrawnBy } from '../interactions/aside.ts';
import type { Question, Way } from '../interactions/question.ts';
import { isLine, questionIn, questionOf } from '../interactions/questions.ts';
import type { Line, Part, Passage } from '../schema.ts';
import type { Scene, Story } from '../story.ts';
import type { Edge, Graph, Point, Site } from './graph.ts';
import { ALL, type Change, NONE, type StateSet } from './sets.ts';

export interface SceneFlow {
  scene: Scene;
  entry: Point;
  /** After its last line. */
  end: Point;
  lines: (Site & { line: Line })[];
  questions: { question: Question; point: Point }[];
  /** Each is open for its states; those that it is shown to may be more. */
  ways: (Site & { way: Way })[];
  /** Where a way out has no branch that holds. */
  lost: (Site & { way: Way })[];
}

class SceneBuilder {
  readonly flow: SceneFlow;
  readonly #graph: Graph;
  readonly #asides: Aside[] = [];
  /** The points that an aside can be opened from. What follows one is tested only after the looking. */
  readonly #pauses: Point[] = [];

  constructor(graph: Graph, scene: Scene) {
    const entry = Object.assign(graph.entry(scene.id), { order: graph.nextOrder(), scene });
    this.#graph = graph;
    this.flow = { scene, entry, end: entry, lines: [], questions: [], ways: [], lost: [] };
  }

  read(from: Point, passage: Passage = [], inAside = false): Point {
    return passage.reduce((at, part) => this.#readPart(at, part, inAside), from);
  }

  ask(at: Point, question: Question): Point {
    const point = this.#next(at);
    this.flow.questions.push({ question, point });
    // A hint or a wrong filling leaves the reader here, with every line behind them.
    if (question.waiting === 'sentence') this.#pause(point);
    const rejoining = question.ways.flatMap((way) => this.#take(point, question, way) ?? []);
    if (question.inline) return this.#join(rejoining);
    for (const tried of rejoining) this.#graph.link(tried, point);
    return point;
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

  #readPart(at: Point, part: Part, inAside: boolean): Point {
    if (isLine(part)) return this.#readLine(at, part, inAside);
    if ('aside' in part) {
      this.#asides.push(part);
      return this.#pause(this.#next(at, ALL, [{ variable: this.#offered(part), to: 1 }]));
    }
    if ('if' in part) {
      const holding = this.#graph.variables.where(part.if);
      return this.#join([
        this.read(this.#next(at, holding), part.lines, inAside),
        this.read(this.#next(at, this.#graph.sets.not(holding)), part.else, inAside),
      ]);
    }
    const question = questionIn(part);
    return question ? this.ask(at, question) : at;
  }

  #readLine(at: Point, line: Line, inAside: boolean): Point {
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

  /** Returns the point where the scene goes on, if it does. */
  #take(from: Point, question: Question, way: Way): Point | undefined {
    const { sets, variables } = this.#graph;
    const states = sets.and(variables.where(way.if), variables.where(way.needs));
    this.flow.ways.push({ way, point: from, states });
    const typed = Object.keys(question.sets ?? {}).map((name) => `{${name}}`);
    const changes = [...variables.changesBy(way.gives), ...variables.changesBy({ introduces: typed })];
    if (way.nextScene)
      changes.push(...variables.leaving(this.flow.scene.id, way.id), ...this.#withdrawing(this.#asides));
    const taken = this.#next(from, states, changes, { way, question });
    if (way.nextScene) {
      const lost = this.#graph.arrive(taken, way.nextScene);
      if (lost !== NONE) this.flow.lost.push({ way, point: taken, states: lost });
      return undefined;
    }
    // With no new line to turn to, the reader may look around from the old one.
    const { lines = [] } = way;
    if (lines.some((part) => isLine(part) && !part.if)) return this.read(taken, lines);
    return this.read(this.#pause(this.#next(this.read(taken, lines.slice(0, 1)))), lines.slice(1));
  }

  #pause(point: Point): Point {
    if (this.#asides.length > 0) this.#pauses.push(point);
    return point;
  }

  /** It is named by its place in the scene, so that all scenes share a few variables. */
  #offered(aside: Aside): number {
    return this.#graph.variables.local(`aside${this.#asides.indexOf(aside)}`);
  }

  #withdrawing(gone: Aside[]): Change[] {
    return gone.map((aside) => ({ variable: this.#offered(aside), to: 0 }));
  }

  #next(from: Point, guard: StateSet = ALL, changes: Change[] = [], answer?: Partial<Edge>): Point {
    return this.#graph.link(from, this.#graph.point(this.flow.scene), guard, changes, answer);
  }

  #join(points: Point[]): Point {
    return points.reduce((to, from) => this.#graph.link(from, to), this.#graph.point(this.flow.scene));
  }
}

export function sceneFlowOf(graph: Graph, story: Story, scene: Scene): SceneFlow {
  const builder = new SceneBuilder(graph, scene);
  const question = questionOf(story, scene);
  const read = builder.read(builder.flow.entry, scene.lines);
  const end = question ? builder.ask(read, question) : read;
  builder.linkAsides();
  return { ...builder.flow, end };
}
