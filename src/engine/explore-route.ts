import { movesOf, sampleText, shortestTrail } from './explore.ts';
import { exitConditions, scenesOf, steeringConditions, targetConditions } from './explore-conditions.ts';
import { memoriesFor } from './explore-memory.ts';
import { narrower } from './explore-merge.ts';
import type { Memory } from './state.ts';
import { beginBook, type Move } from './step.ts';
import { type Book, bookOf, lookUp, type Story } from './story.ts';
import { fillText, type Variables } from './text.ts';

export interface Route {
  book: string;
  memory: Memory;
  variables: Variables;
  moves: Move[];
}

/** Stand-ins for what was typed in the books that this one inherits from. */
export function lentVariables(story: Story, book: Book, typed: Variables = {}): Variables {
  const variables: Record<string, string> = {};
  for (const { id, input } of (book.inherits ?? []).flatMap((lender) => scenesOf(story, lender))) {
    if (!input) continue;
    variables[input.variable] = lookUp(typed, input.variable) ?? sampleText(story, id);
    for (const [name, template] of Object.entries(input.derive ?? {})) variables[name] = fillText(template, variables);
  }
  return variables;
}

/** A shortest real way into a scene, for a player with this memory or else with whichever serves best. */
export function routeTo(story: Story, sceneId: string, given?: Memory): Route | null {
  const scene = lookUp(story.scenes, sceneId);
  if (!scene) return null;
  const book = bookOf(story, scene.book);
  const scenes = scenesOf(story, book.id);
  const within = steeringConditions(scenes);
  const narrow = narrower(scenes, within);
  const conditions = [
    ...targetConditions(book.start),
    ...scenes.flatMap((it) => [...within(it), ...exitConditions(it)]),
  ];
  const variables = lentVariables(story, book);
  const routes = (given ? [given] : memoriesFor(story, book, conditions)).flatMap((memory) => {
    const start = beginBook(book, memory, variables);
    const trail = 'state' in start && shortestTrail(story, narrow, [start.state], sceneId);
    return trail ? [{ book: book.id, memory, variables, moves: movesOf(trail) }] : [];
  });
  return routes.sort((a, b) => a.moves.length - b.moves.length)[0] ?? null;
}
