/** Real ways into a scene. */

import { inheritedVariables } from '../inheriting.ts';
import type { Move } from '../interactions/question.ts';
import { afterReading, playMove, SAMPLE_TEXT } from '../play.ts';
import { type Run, startRun } from '../run.ts';
import type { Memory } from '../state.ts';
import { beginBook, stateBefore } from '../step.ts';
import { type Book, bookOf, lookUp, type Story } from '../story.ts';
import type { Variables } from '../text.ts';
import { type Edge, flowOf } from './flow.ts';
import { memoriesFor } from './memories.ts';
import { PathFinder, trailTo } from './path-finder.ts';
import { ALL } from './sets.ts';

export interface Route {
  book: string;
  memory: Memory;
  variables: Variables;
  moves: Move[];
  /** The run that they make, at the scene's first line. */
  run: Run;
}

/**
 * Gives a shortest real way into each scene of a book, for a player with this memory or else with whichever serves best.
 * What is learned for one scene serves the next.
 */
export function routesIn(story: Story, book: Book, given?: Memory): (sceneId: string) => Route | null {
  const flow = flowOf(story, book);
  const variables = inheritedVariables(story, book);
  const starts = (given ? [given] : memoriesFor(story, book, flow.variables.fromEarlierPlay)).map((memory) => ({
    point: flow.start.point,
    memory,
    values: flow.variables.valuesOf(stateBefore(book, memory, variables)),
  }));
  let finder: PathFinder | undefined;
  const theFinder = (): PathFinder => {
    finder ??= new PathFinder(flow, starts);
    return finder;
  };
  return (sceneId) => {
    const point = flow.scenes.get(sceneId)?.entry;
    const found = point && trailTo(flow, starts, { point, states: ALL }, theFinder);
    const route = found && routeAlong(story, book, found.start.memory, found.trail);
    return route?.run.entry.scene === sceneId ? route : null;
  };
}

export function routeTo(story: Story, sceneId: string, given?: Memory): Route | null {
  const scene = lookUp(story.scenes, sceneId);
  return scene ? routesIn(story, bookOf(story, scene.book), given)(sceneId) : null;
}

function routeAlong(story: Story, book: Book, memory: Memory, trail: Edge[]): Route | null {
  const variables = inheritedVariables(story, book);
  const begun = beginBook(book, memory, variables);
  if ('refusal' in begun) return null;
  const moves: Move[] = [];
  let run = startRun(story, 'route', begun.state);
  for (const { way } of trail) {
    const move = way?.move(afterReading(story, run.entry), SAMPLE_TEXT);
    const next = move && playMove(story, run, move);
    if (!move || !next) continue;
    moves.push(move);
    run = next;
  }
  return { book: book.id, memory, variables, moves, run };
}
