/** Real ways into a scene. */

import { inheritedVariables } from '../inheriting.ts';
import type { Move } from '../interactions/question.ts';
import { afterReading, playMove, SAMPLE_TEXT } from '../play.ts';
import { type Run, startRun } from '../run.ts';
import type { Memory } from '../state.ts';
import { beginBook, stateBefore } from '../step.ts';
import { bookOf, lookUp, type Story } from '../story.ts';
import type { Variables } from '../text.ts';
import { type Flow, flowOf } from './flow.ts';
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

/** A shortest real way into a scene, for a player with this memory or else with whichever serves best. It may be given the book's flow. */
export function routeTo(story: Story, sceneId: string, given?: Memory, known?: Flow): Route | null {
  const scene = lookUp(story.scenes, sceneId);
  if (!scene) return null;
  const book = bookOf(story, scene.book);
  const flow = known ?? flowOf(story, book);
  const variables = inheritedVariables(story, book);
  const starts = (given ? [given] : memoriesFor(story, book, flow.variables.fromEarlierPlay)).map((memory) => ({
    point: flow.start.point,
    memory,
    values: flow.variables.valuesOf(stateBefore(book, memory, variables)),
  }));
  const point = flow.scenes.get(sceneId)?.entry;
  const found = point && trailTo(flow, starts, { point, states: ALL }, () => new PathFinder(flow, starts));
  const begun = found && beginBook(book, found.start.memory, variables);
  if (!found || !begun || 'refusal' in begun) return null;
  const moves: Move[] = [];
  let run = startRun(story, 'route', begun.state);
  for (const { way } of found.trail) {
    const move = way?.move(afterReading(story, run.entry), SAMPLE_TEXT);
    const next = move && playMove(story, run, move);
    if (!move || !next) continue;
    moves.push(move);
    run = next;
  }
  return run.entry.scene === sceneId ? { book: book.id, memory: found.start.memory, variables, moves, run } : null;
}
