import { sampleText } from './explore.ts';
import { scenesOf } from './explore-conditions.ts';
import { memoriesFor } from './explore-memory.ts';
import { searchIn } from './explore-search.ts';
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
  const search = searchIn(story, book);
  const variables = lentVariables(story, book);
  const starts = (given ? [given] : memoriesFor(story, book, search.conditions))
    .map((memory) => beginBook(book, memory, variables))
    .filter((start) => 'state' in start);
  const found = search.shortest(starts, sceneId);
  return found ? { book: book.id, memory: found.start.state.memory, variables, moves: found.moves } : null;
}
