import { scenesOf } from '../../src/engine/explore-conditions.ts';
import {
  allLines,
  allOutcomes,
  type Book,
  booksInOrder,
  type Scene,
  type Story,
  targetScenes,
} from '../../src/engine/story.ts';
import type { Compiled } from './compile.ts';
import { continuityBreaks } from './continuity.ts';
import { deadEnds, type Finding } from './dead-ends.ts';
import type { Problem } from './problem.ts';
import { type Reached, reachedIn, unreachedEntries, unreachedInScene } from './reach.ts';
import { stateGraph } from './state-graph.ts';
import { type Step, walk } from './walk.ts';

/** For each book. */
export const STATE_LIMIT = 250_000;

export interface BookSummary {
  book: string;
  scenes: number;
  words: number;
  states: number;
  endings: number;
  endingsReached: number;
}

export interface Proof {
  books: BookSummary[];
  problems: Problem[];
}

export function countWords(lines: { text: string }[]): number {
  return lines.reduce((sum, { text }) => sum + (text.match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0), 0);
}

/** Compiling has already said which targets are missing. */
function isWalkable(book: Book, scenes: Scene[]): boolean {
  const ids = new Set(scenes.map((scene) => scene.id));
  const targets = [book.start, ...scenes.flatMap(allOutcomes).map((outcome) => outcome.nextScene)];
  return targets.flatMap(targetScenes).every((id) => ids.has(id));
}

function proveBook(
  story: Story,
  book: Book,
  limit: number,
): { states: number; findings: Finding[]; reached?: Reached } {
  const graph = stateGraph(story, book);
  const steps: Step[] = [];
  for (const step of walk(graph)) {
    steps.push(step);
    if (graph.nodes.size <= limit) continue;
    const message = `Stopped past ${limit} states, near "${step.visit.reading.scene.id}": this book is not proven. Look for a loop that both raises and lowers a counter, or many flags that are tested much later.`;
    return { states: graph.nodes.size, findings: [{ message }] };
  }
  const reached = reachedIn(
    story,
    steps.map((step) => step.visit),
  );
  const findings = [
    ...(graph.starts.some((start) => !start.to)
      ? [{ field: 'start', message: 'For some players no branch holds.' }]
      : []),
    ...deadEnds(graph, steps),
    ...continuityBreaks(graph),
    ...scenesOf(story, book.id).flatMap((scene) => unreachedInScene(scene, reached)),
  ];
  return { states: graph.nodes.size, findings, reached };
}

/** Plays every book, or one, in every way that can differ. */
export function proveStory(
  compiled: Compiled,
  { only, limit = STATE_LIMIT }: { only?: string; limit?: number } = {},
): Proof {
  const { story, files } = compiled;
  const proof: Proof = { books: [], problems: [] };
  const everReached: Reached = new Set();
  const explored: string[] = [];
  for (const book of booksInOrder(story).filter(({ id }) => !only || id === only)) {
    const scenes = scenesOf(story, book.id);
    if (!isWalkable(book, scenes)) continue;
    const { states, findings, reached } = proveBook(story, book, limit);
    for (const finding of findings) {
      proof.problems.push({
        file: files[finding.scene ? `scenes/${finding.scene}` : `books/${book.id}`] ?? '',
        ...finding,
      });
    }
    if (reached) explored.push(book.id);
    for (const it of reached ?? []) everReached.add(it);
    const endings = scenes.filter((scene) => scene.ending);
    proof.books.push({
      book: book.id,
      scenes: scenes.length,
      words: countWords(scenes.flatMap((scene) => allLines(scene.lines))),
      states,
      endings: endings.length,
      endingsReached: endings.filter((ending) => reached?.has(ending)).length,
    });
  }
  return { ...proof, problems: [...proof.problems, ...unreachedEntries(compiled, everReached, explored)] };
}
