/** A book as a graph of the points in it where the state can be tested or changed. */
import { contentsOf, scenesAfter } from '../interactions/questions.ts';
import { type Book, lookUp, type Scene, type Story, sceneOf, scenesOf, targetScenes } from '../story.ts';
import { certainties } from './certainties.ts';
import { type Edge, Graph, type Site } from './graph.ts';
import { type SceneFlow, sceneFlowOf } from './scene-flow.ts';
import { Sets } from './sets.ts';
import { StateVariables } from './variables.ts';

export type { Edge, FlowPoint, Site } from './graph.ts';
export type { SceneFlow } from './scene-flow.ts';

export interface Flow {
  story: Story;
  book: Book;
  sets: Sets;
  variables: StateVariables;
  /** Before the first scene, and the states for which the book's `start` has no branch. */
  start: Site;
  scenes: Map<string, SceneFlow>;
  edges: Edge[];
  /** Every point's `order` is its own, and is less than this. */
  orders: number;
}

/** Chapter by chapter, and each scene before those that it leads to, as far as loops allow. */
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
  // Without the chapters, one way back to an early scene would put late scenes before early ones.
  after.reverse().sort((a, b) => a.chapterNumber - b.chapterNumber);
  return [...after, ...scenesOf(story, book.id).filter(({ id }) => !seen.has(id))];
}

/** Stops a backtrace from following, back to the book's start, what is already certain at a scene's entry. */
function assumeTheCertain({ sets, variables, start, scenes, edges }: Flow): void {
  const valueAt = certainties(start.point, edges, variables.unsetAtFirst);
  for (const { entry } of scenes.values()) {
    const simplify = sets.assuming((variable) => valueAt(entry, variable));
    for (const edge of entry.into) edge.undo = simplify;
  }
}

/** Throws TooManySets, here or in a later backtrace, past `limit` sets. */
export function flowOf(story: Story, book: Book, limit?: number): Flow {
  const sets = new Sets(limit);
  const variables = new StateVariables(sets, book);
  const graph = new Graph(sets, variables);
  const ordered = scenesInOrder(story, book);
  for (const scene of ordered) {
    const { lines, ways } = contentsOf(story, scene);
    for (const gains of [...lines, ...ways.map((way) => way.gives)]) variables.noteGrants(gains, scene.id);
  }
  const point = graph.point();
  const start = { point, states: graph.arrive(point, book.start) };
  const scenes = new Map(ordered.map((scene) => [scene.id, sceneFlowOf(graph, story, scene)]));
  const flow = { story, book, sets, variables, start, scenes, edges: graph.edges, orders: graph.nextOrder() };
  assumeTheCertain(flow);
  return flow;
}

export function isLeaving(edge: Edge): boolean {
  return edge.way?.nextScene !== undefined;
}
