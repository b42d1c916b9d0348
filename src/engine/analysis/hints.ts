import { scenesAfter } from '../interactions/questions.ts';
import type { State } from '../state.ts';
import { bookOf, lookUp, type Scene, type Story, sceneOf, scenesOf } from '../story.ts';
import { type Edge, flowOf, isLeaving } from './flow.ts';
import { Search } from './search.ts';
import { ALL, contains } from './sets.ts';

export interface Explored {
  /** The latest entry into each scene. */
  checkpoints: Readonly<Record<string, State>>;
  /** The answers ever given, by scene. */
  chosen: Readonly<Record<string, readonly string[]>>;
  /** The way that only the clock takes is then not one that the player could try. */
  timersOn?: boolean;
}

/** The scenes that can lead to this one, nearest first. */
function scenesBefore(story: Story, goal: Scene): string[] {
  const links = scenesOf(story, goal.book).map((scene) => ({ id: scene.id, next: scenesAfter(story, scene) }));
  const found = new Set([goal.id]);
  for (const later of found) for (const { id, next } of links) if (next.includes(later)) found.add(id);
  return [...found];
}

/**
 * Works out, which can take seconds, every state that leads to an ending. The function returned names the visited
 * scene to play from: the nearest from whose checkpoint an untaken answer can lead there. If the right answers were all
 * given, but never in one run, the nearest from which any can; and if no checkpoint can lead there, the earliest.
 */
export function hintsToward(story: Story, endingId: string): (explored: Explored) => string | null {
  const ending = sceneOf(story, endingId);
  const flow = flowOf(story, bookOf(story, ending.book));
  const point = flow.scenes.get(endingId)?.entry;
  const search = new Search(flow, point ? [{ point, states: ALL }] : []).finish();
  const nearestFirst = scenesBefore(story, ending);

  const leadsThere = (state: State, counts: (decision: Edge) => boolean): boolean => {
    const { entry, questions = [] } = flow.scenes.get(state.scene) ?? {};
    const values = flow.variables.valuesOf(state);
    if (!entry || !contains(search.at(entry), values)) return false;
    const decisions = questions.flatMap((asked) => asked.point.onward).filter((edge) => edge.question && counts(edge));
    const goals = decisions.map((edge) => ({ point: edge.from, states: search.through(edge) }));
    const within = new Search(flow, goals);
    for (const _ of within.spread((edge) => edge.to !== entry)) if (contains(within.at(entry), values)) return true;
    return false;
  };

  return ({ checkpoints, chosen, timersOn }) => {
    const visited = nearestFirst.flatMap((id) => lookUp(checkpoints, id) ?? []);
    const isOffered = ({ way, question }: Edge): boolean =>
      !!way?.id && !(timersOn && way.id === question?.timeout?.way);
    const isNew = ({ from, way }: Edge): boolean => !lookUp(chosen, from.scene?.id ?? '')?.includes(way?.id ?? '');
    const isFree = ({ question }: Edge): boolean => (question?.ways.length ?? 0) > 1;
    const nearest = (counts: (decision: Edge) => boolean): State | undefined =>
      visited.find((state) => leadsThere(state, counts));
    const found =
      nearest((edge) => isOffered(edge) && isLeaving(edge) && isNew(edge)) ??
      nearest((edge) => isOffered(edge) && isNew(edge)) ??
      nearest((edge) => !!edge.way?.id && isFree(edge));
    return (found ?? visited.sort((a, b) => a.visited.length - b.visited.length)[0])?.scene ?? null;
  };
}
