/** Loops that a play can enter and never leave. */

import { Backtrace } from '../../engine/analysis/backtrace.ts';
import { type Edge, type Flow, isLeaving, type SceneFlow, type Site } from '../../engine/analysis/flow.ts';
import { ALL, NONE, TooManySets } from '../../engine/analysis/sets.ts';
import { scenesAfter } from '../../engine/interactions/questions.ts';
import { findScene, type Scene } from '../../engine/story.ts';
import type { Finding, Prover } from './prover.ts';

/** How many scenes on from a loop's start to look for progress, before searching the whole book for an ending. */
const HORIZON = 3;
/** Looking further is given up once it costs this much. */
const SETS_PER_STEP = 5000;

/** The ways out of a scene that set, for the first time, something that is never unset. */
function progressSites({ sets, edges }: Flow): Site[] {
  const changes = edges.flatMap((edge) => edge.changes);
  const undone = new Set(changes.filter((it) => !('to' in it) || it.to !== 1).map(({ variable }) => variable));
  return edges.filter(isLeaving).map(({ from, guard, changes: own }) => {
    const isNew = own
      .filter(({ variable }) => !undone.has(variable))
      .map((it) => sets.between(it.variable, -Infinity, 0));
    return { point: from, states: sets.and(guard, sets.or(...isNew)) };
  });
}

/** There is only so much progress to make, so a play that can always make some is never trapped. */
function alwaysProgresses(prover: Prover, { scene, entry }: SceneFlow, goals: Site[]): boolean {
  const { flow } = prover;
  const { sets } = flow;
  const near = new Set<Scene | undefined>([scene]);
  let stalled = ALL;
  for (let distance = 0; distance <= HORIZON && stalled !== NONE; distance++) {
    const nearGoals = goals.filter(({ point }) => near.has(point.scene));
    const isNear = (edge: Edge): boolean => near.has(edge.from.scene) && edge.to !== entry;
    try {
      stalled = sets.within(SETS_PER_STEP, () => sets.not(new Backtrace(flow, nearGoals).finish(isNear).at(entry)));
    } catch (error) {
      if (!(error instanceof TooManySets)) throw error;
      break;
    }
    for (const id of [...near].flatMap((it) => (it ? scenesAfter(flow.story, it) : [])))
      near.add(findScene(flow.story, id));
  }
  return !prover.reaches({ point: entry, states: stalled });
}

/** `ends` are where a play stops: at an ending, or at a fault that is reported apart. */
export function traps(prover: Prover, ends: Site[]): Finding[] {
  const { flow } = prover;
  const loops = [...flow.scenes.values()].filter(({ entry }) =>
    entry.into.some(({ from }) => from.order > entry.order),
  );
  const goals = loops.length > 0 ? [...ends, ...progressSites(flow)] : [];
  if (loops.every((loop) => alwaysProgresses(prover, loop, goals))) return [];
  const isInOrAfterALoop = (edge: Edge): boolean => edge.from.order >= (loops[0]?.entry.order ?? Infinity);
  const finishing = new Backtrace(flow, ends).finish(isInOrAfterALoop);
  // Only loops can trap a play, and naming them is more use than naming each scene that is bound for one.
  return loops.flatMap(({ entry }) =>
    prover.fault(
      { point: entry, states: flow.sets.not(finishing.at(entry)) },
      { message: 'No ending can be reached from here.' },
    ),
  );
}
