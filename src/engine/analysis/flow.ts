/** A book as a graph of the points in it where the state can be tested or changed. It mirrors reading.ts. */
import { type Aside, asideWay, isWithdrawnBy } from '../interactions/aside.ts';
import type { Question, Way } from '../interactions/question.ts';
import { isLine, questionIn, questionOf, scenesAfter } from '../interactions/questions.ts';
import type { Line, Passage, Target } from '../schema.ts';
import { type Book, lookUp, type Scene, type Story, sceneOf, scenesOf, targetScenes } from '../story.ts';
import { ALL, type Change, NONE, Sets, type StateSet } from './sets.ts';
import { Variables } from './variables.ts';

export interface Point {
  /** Loops aside, a play meets points in this order. */
  order: number;
  scene?: Scene;
  into: Edge[];
  onward: Edge[];
}

export interface Edge {
  from: Point;
  to: Point;
  /** The states that can take it. */
  guard: StateSet;
  changes: Change[];
  /** From the states wanted after it to those that its changes bring there. */
  undo: (set: StateSet) => StateSet;
  /** The answer that takes it, and its question unless it is an aside. */
  way?: Way;
  question?: Question;
}

/** Some states at a point. */
export interface Site {
  point: Point;
  states: StateSet;
}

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

export interface Flow {
  story: Story;
  book: Book;
  sets: Sets;
  variables: Variables;
  /** Before the first scene, and the states for which the book's `start` has no branch. */
  start: Site;
  scenes: Map<string, SceneFlow>;
}

/** Each scene before those that it leads to, as far as loops allow. */
export function scenesInOrder(story: Story, book: Book): Scene[] {
  const seen = new Set<string>();
  const after: Scene[] = [];
  const visit = (id: string): void => {
    if (seen.has(id) || lookUp(story.scenes, id)?.book !== book.id) return;
    seen.add(id);
    scenesAfter(story, sceneOf(story, id)).reverse().forEach(visit);
    after.push(sceneOf(story, id));
  };
  targetScenes(book.start).forEach(visit);
  return [...after.reverse(), ...scenesOf(story, book.id).filter(({ id }) => !seen.has(id))];
}

class Builder {
  readonly edges: Edge[] = [];
  readonly #sets: Sets;
  readonly #variables: Variables;
  readonly #entries = new Map<string, Point>();
  #points = 0;

  constructor(sets: Sets, variables: Variables) {
    this.#sets = sets;
    this.#variables = variables;
  }

  point(scene?: Scene): Point {
    return { order: this.#points++, scene, into: [], onward: [] };
  }

  link(from: Point, to: Point, guard = ALL, changes: Change[] = [], answer: Partial<Edge> = {}): Point {
    const edge = { from, to, guard, changes, undo: this.#sets.undoing(changes), ...answer };
    this.edges.push(edge);
    from.onward.push(edge);
    to.into.push(edge);
    return to;
  }

  /** Links a point to each scene of a target, and returns the states for which no branch holds. */
  arrive(from: Point, target: Target): StateSet {
    const branches = typeof target === 'string' ? [{ scene: target, if: undefined }] : target;
    return branches.reduce((left, branch) => {
      const holding = this.#variables.where(branch.if);
      this.link(from, this.#entry(branch.scene), this.#sets.and(left, holding));
      return this.#sets.and(left, this.#sets.not(holding));
    }, ALL);
  }

  scene(story: Story, scene: Scene): SceneFlow {
    const [sets, variables] = [this.#sets, this.#variables];
    const entry = Object.assign(this.#entry(scene.id), { order: this.#points++, scene });
    const flow: SceneFlow = { scene, entry, end: entry, lines: [], questions: [], ways: [], lost: [] };
    const next = (from: Point, guard = ALL, changes: Change[] = [], answer?: Partial<Edge>): Point =>
      this.link(from, this.point(scene), guard, changes, answer);
    const join = (points: Point[]): Point => points.reduce((to, from) => this.link(from, to), this.point(scene));

    const asides: Aside[] = [];
    /** The points that an aside can be opened from. */
    const pauses: Point[] = [];
    // By its place in the scene, so that all scenes share a few variables.
    const offered = (aside: Aside): number => variables.local(`aside${asides.indexOf(aside)}`);
    const withdrawing = (gone: Aside[]): Change[] => gone.map((aside) => ({ variable: offered(aside), to: 0 }));
    const pause = (at: Point): Point => {
      if (asides.length === 0 || pauses.includes(at)) return at;
      const point = next(at);
      pauses.push(point);
      return point;
    };

    const readLine = (at: Point, line: Line, inAside: boolean): Point => {
      const states = variables.where(line.if);
      flow.lines.push({ line, point: at, states });
      const gone = inAside ? [] : asides.filter((aside) => isWithdrawnBy(aside, line));
      const changes = [...variables.changesBy(line), ...withdrawing(gone)];
      if (changes.length === 0) return at;
      const after = next(at, states, changes);
      return states === ALL ? after : this.link(at, after, sets.not(states));
    };

    const ask = (at: Point, question: Question): Point => {
      const point = pause(at);
      flow.questions.push({ question, point });
      const facts = Object.keys(question.sets ?? {}).map((name) => `{${name}}`);
      const rejoining = question.ways.flatMap((way) => {
        const states = sets.and(variables.where(way.if), variables.where(way.needs));
        flow.ways.push({ way, point, states });
        const leaving = way.nextScene ? [...variables.leaving(scene.id, way.id), ...withdrawing(asides)] : [];
        const changes = [...variables.changesBy(way.gives), ...variables.changesBy({ introduces: facts }), ...leaving];
        const taken = next(point, states, changes, { way, question });
        if (!way.nextScene) return [read(taken, way.lines ?? [])];
        flow.lost.push({ way, point: taken, states: this.arrive(taken, way.nextScene) });
        return [];
      });
      if (question.inline) return join(rejoining);
      for (const tried of rejoining) this.link(tried, point);
      return point;
    };

    const read = (from: Point, passage: Passage, inAside = false): Point =>
      passage.reduce((at, part, index) => {
        const question = questionIn(part);
        let after = at;
        if (question) after = ask(at, question);
        else if (isLine(part)) after = readLine(at, part, inAside);
        else if ('aside' in part) {
          asides.push(part);
          after = next(at, ALL, [{ variable: offered(part), to: 1 }]);
        } else if ('if' in part) {
          const holding = variables.where(part.if);
          const branch = (guard: StateSet, lines: Passage = []): Point => read(next(at, guard), lines, inAside);
          after = join([branch(holding, part.lines), branch(sets.not(holding), part.else)]);
        }
        const following = passage[index + 1];
        return inAside || (following && 'aside' in following) ? after : pause(after);
      }, from);

    const question = questionOf(story, scene);
    flow.end = read(entry, scene.lines);
    if (question) flow.end = ask(flow.end, question);

    // One copy of each aside serves every pause, and a variable says which to come back to.
    const [opening, closing] = [this.point(scene), this.point(scene)];
    const returnTo = variables.local('returnTo');
    for (const [index, point] of pauses.entries()) {
      this.link(point, opening, ALL, [{ variable: returnTo, to: index + 1 }]);
      this.link(closing, point, sets.between(returnTo, index + 1, index + 1), [{ variable: returnTo, to: 0 }]);
    }
    for (const aside of asides) {
      const way = asideWay(aside);
      const states = sets.and(sets.between(offered(aside), 1), variables.where(way.if));
      flow.ways.push({ way, point: opening, states });
      this.link(read(next(opening, states, [], { way }), aside.lines, true), closing);
    }
    closing.order = this.#points++;
    flow.lost = flow.lost.filter(({ states }) => states !== NONE);
    return flow;
  }

  #entry(id: string): Point {
    const entry = this.#entries.get(id) ?? this.point();
    this.#entries.set(id, entry);
    return entry;
  }
}

/** Stops a search from following, back to the book's start, what only a later scene can grant. */
function ruleOutTheUngranted({ story, sets, variables, scenes }: Flow, edges: Edge[]): void {
  const firstSet = new Map<number, number>();
  for (const { from, changes } of edges) {
    const order = scenes.get(from.scene?.id ?? '')?.entry.order ?? 0;
    for (const { variable } of changes) if (!firstSet.has(variable)) firstSet.set(variable, order);
  }
  // The latest scenes first, so that each scene is marked by the latest that can come before it.
  const marked = new Set<string>();
  for (const { scene, entry: latest } of [...scenes.values()].reverse()) {
    const isUnset = (variable: number): boolean =>
      variables.unsetAtFirst.has(variable) && (firstSet.get(variable) ?? Infinity) > latest.order;
    const simplify = sets.assuming(isUnset);
    const following = new Set([scene.id]);
    for (const id of following) {
      if (marked.has(id)) continue;
      marked.add(id);
      for (const edge of scenes.get(id)?.entry.into ?? []) edge.undo = simplify;
      for (const next of scenesAfter(story, sceneOf(story, id))) following.add(next);
    }
  }
}

/** Throws TooManySets, here or in a later search, past `limit` sets. */
export function flowOf(story: Story, book: Book, limit?: number): Flow {
  const sets = new Sets(limit);
  const variables = new Variables(sets, book);
  const builder = new Builder(sets, variables);
  const point = builder.point();
  const start = { point, states: builder.arrive(point, book.start) };
  const scenes = new Map(scenesInOrder(story, book).map((scene) => [scene.id, builder.scene(story, scene)]));
  const flow = { story, book, sets, variables, start, scenes };
  ruleOutTheUngranted(flow, builder.edges);
  return flow;
}

export function isLeaving(edge: Edge): boolean {
  return edge.way?.nextScene !== undefined;
}
