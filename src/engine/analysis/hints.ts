import type { State } from '../state.ts';
import { bookOf, lookUp, type Story, scenesOf } from '../story.ts';
import { type Edge, type Flow, flowOf, isLeaving } from './flow.ts';
import { Search } from './search.ts';
import { ALL, contains, NONE } from './sets.ts';

/** The checkpoint from whose scene one of these decisions leads to the ending in fewest scenes. */
function nearest(flow: Flow, ending: string, visited: State[], counts: (decision: Edge) => boolean): State | undefined {
  const point = flow.scenes.get(ending)?.entry;
  const search = new Search(flow, point ? [{ point, states: ALL }] : []);
  const candidates = visited.flatMap((state) => {
    const { entry, questions = [] } = flow.scenes.get(state.scene) ?? {};
    const decisions = questions.flatMap((asked) => asked.point.onward).filter((edge) => edge.way?.id && counts(edge));
    return entry ? [{ state, entry, decisions, values: flow.variables.valuesOf(state), tried: '' }] : [];
  });
  for (const _ of search.byScenes()) {
    for (const candidate of candidates) {
      const goals = candidate.decisions.map((edge) => ({ point: edge.from, states: search.through(edge) }));
      const key = goals.map(({ states }) => states.id).join();
      if (key === candidate.tried || goals.every(({ states }) => states === NONE)) continue;
      candidate.tried = key;
      const within = new Search(flow, goals).finish((edge) => edge.to !== candidate.entry && !isLeaving(edge));
      if (contains(within.at(candidate.entry), candidate.values)) return candidate.state;
    }
  }
  return undefined;
}

/**
 * The visited scene to play from for an ending: the nearest to it from whose checkpoint an untaken answer can lead
 * there. If the right answers were all given, but never in one run, the nearest from which any can; and if no
 * checkpoint can lead there, the earliest. `chosen` holds the answers given, by scene. With timers on, the way that
 * only the clock takes is not one that the player could try.
 */
export function hintFor(
  story: Story,
  endingId: string,
  checkpoints: Readonly<Record<string, State>>,
  chosen: Readonly<Record<string, readonly string[]>>,
  timersOn = false,
): string | null {
  const ending = lookUp(story.scenes, endingId);
  if (!ending) return null;
  const flow = flowOf(story, bookOf(story, ending.book));
  const visited = scenesOf(story, ending.book).flatMap((scene) => lookUp(checkpoints, scene.id) ?? []);
  const isDecision = ({ way, question }: Edge): boolean =>
    !!question && !(timersOn && way?.id === question.timeout?.way);
  const isNew = ({ from, way }: Edge): boolean => !lookUp(chosen, from.scene?.id ?? '')?.includes(way?.id ?? '');
  const isFree = ({ question }: Edge): boolean => (question?.ways.length ?? 0) > 1;
  const found =
    nearest(flow, endingId, visited, (edge) => isDecision(edge) && isLeaving(edge) && isNew(edge)) ??
    nearest(flow, endingId, visited, (edge) => isDecision(edge) && isNew(edge)) ??
    nearest(flow, endingId, visited, (edge) => isDecision(edge) && isFree(edge));
  return (found ?? visited.sort((a, b) => a.visited.length - b.visited.length)[0])?.scene ?? null;
}
