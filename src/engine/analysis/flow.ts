/** A book as a graph of the points in it where the state can be tested or changed. */
import { scenesAfter } from '../interactions/questions.ts';
import { type Book, lookUp, type Scene, type Story, sceneOf, scenesOf, targetScenes } from '../story.ts';
import { type Edge, Graph, type Site } from './graph.ts';
import { type SceneFlow, sceneFlowOf } from './scene-flow.ts';
import { Sets } from './sets.ts';
import { Variables } from './variables.ts';

export type { Edge, Point, Site } from './graph.ts';
export type { SceneFlow } from './scene-flow.ts';

export interface Flow {
  story: Story;
  book: Book;
  sets: Sets;
  variables: Variables;
  /** Before the first scene, and the states for which the book's `start` has no branch. */
  start: Site;
  scenes: Map<string, SceneFlow>;
  edges: Edge[];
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

/** Stops a search from following, back to the book's start, what only a later scene can grant. */
function ruleOutTheUngranted({ story, sets, variables, scenes, edges }: Flow): void {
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
  const graph = new Graph(sets, variables);
  const point = graph.point();
  const start = { point, states: graph.arrive(point, book.start) };
  const scenes = new Map(scenesInOrder(story, book).map((scene) => [scene.id, sceneFlowOf(graph, story, scene)]));
  const flow = { story, book, sets, variables, start, scenes, edges: graph.edges };
  ruleOutTheUngranted(flow);
  return flow;
}

export function isLeaving(edge: Edge): boolean {
  return edge.way?.nextScene !== undefined;
}
