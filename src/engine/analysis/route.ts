/** Real ways into a scene. */
import type { Move } from '../interactions/question.ts';
import { contentsOf } from '../interactions/questions.ts';
import { afterReading, playMove, SAMPLE_TEXT } from '../play.ts';
import { type Run, startRun } from '../run.ts';
import { EMPTY_STATE, type Memory } from '../state.ts';
import { beginBook, stateBefore } from '../step.ts';
import { type Book, bookOf, lookUp, type Story, scenesOf } from '../story.ts';
import { deriveText, type Variables } from '../text.ts';
import { type Flow, flowOf } from './flow.ts';
import { memoriesFor } from './memories.ts';
import { shortestTrail } from './search.ts';
import { ALL } from './sets.ts';

export interface Route {
  book: string;
  memory: Memory;
  variables: Variables;
  moves: Move[];
  /** The run that they make, at the scene's first line. */
  run: Run;
}

/** Stand-ins for what was typed in the books that this one inherits from. */
export function lentVariables(story: Story, book: Book, typed: Variables = {}): Variables {
  const variables: Record<string, string> = {};
  for (const scene of (book.inherits ?? []).flatMap((lender) => scenesOf(story, lender))) {
    for (const { sets = {}, ways } of contentsOf(story, scene).questions) {
      for (const [name, template] of Object.entries(sets)) {
        const sample = ways[0]?.move(EMPTY_STATE, SAMPLE_TEXT);
        const text = sample && 'text' in sample ? sample.text : SAMPLE_TEXT;
        variables[name] = template ? deriveText(template, variables) : (lookUp(typed, name) ?? text);
      }
    }
  }
  return variables;
}

/** A shortest real way into a scene, for a player with this memory or else with whichever serves best. It may be given the book's flow. */
export function routeTo(story: Story, sceneId: string, given?: Memory, known?: Flow): Route | null {
  const scene = lookUp(story.scenes, sceneId);
  if (!scene) return null;
  const book = bookOf(story, scene.book);
  const flow = known ?? flowOf(story, book);
  const variables = lentVariables(story, book);
  const starts = (given ? [given] : memoriesFor(story, book, flow.variables.brought)).map((memory) => ({
    memory,
    values: flow.variables.valuesOf(stateBefore(book, memory, variables)),
  }));
  const point = flow.scenes.get(sceneId)?.entry;
  const found = point && shortestTrail(flow, starts, [{ point, states: ALL }]);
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
