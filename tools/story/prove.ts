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
import { runawayCounter } from './runaway.ts';
import { stateGraph } from './state-graph.ts';
import { lockedForEver, type WayToEnding, waysToEndings } from './unlocks.ts';
import { type Step, walk } from './walk.ts';

/** For each book. */
export const STATE_LIMIT = 250_000;
const MAX_LAPS = 8;

interface BookSummary {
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

interface BookProof {
  states: number;
  findings: Finding[];
  /** Missing when the exploration could not be finished. */
  played?: { reached: Reached; ways: WayToEnding[] };
}

function proveBook(story: Story, book: Book, limit: number, laps = 1): BookProof {
  const graph = stateGraph(story, book, laps);
  const giveUp = (reason: string): BookProof => ({
    states: graph.nodes.size,
    findings: [{ message: `This book is not proven. ${reason}` }],
  });
  const steps: Step[] = [];
  for (const step of walk(graph)) {
    if (Math.max(steps.push(step), graph.nodes.size) <= limit) continue;
    const scene = step.visit.reading.scene.id;
    return giveUp(`The check stopped past ${limit} states, near "${scene}". Test fewer flags long after they are set.`);
  }
  const counter = runawayCounter(graph);
  if (counter && laps < MAX_LAPS) return proveBook(story, book, limit, MAX_LAPS);
  if (counter) return giveUp(`Loops can both raise and lower "${counter}" without end. Put a limit on one of them.`);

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
  return { states: graph.nodes.size, findings, played: { reached, ways: waysToEndings(graph, steps) } };
}

/** Plays every book, or one, in every way that can differ. */
export function proveStory(
  compiled: Compiled,
  { only, limit = STATE_LIMIT }: { only?: string; limit?: number } = {},
): Proof {
  const { story, files } = compiled;
  const proof: Proof = { books: [], problems: [] };
  const everReached: Reached = new Set();
  const explored = new Map<string, WayToEnding[]>();
  for (const book of booksInOrder(story).filter(({ id }) => !only || id === only)) {
    const scenes = scenesOf(story, book.id);
    if (!isWalkable(book, scenes)) continue;
    const { states, findings, played } = proveBook(story, book, limit);
    for (const finding of findings) {
      proof.problems.push({
        file: files[finding.scene ? `scenes/${finding.scene}` : `books/${book.id}`] ?? '',
        ...finding,
      });
    }
    if (played) explored.set(book.id, played.ways);
    for (const it of played?.reached ?? []) everReached.add(it);
    const endings = scenes.filter((scene) => scene.ending);
    proof.books.push({
      book: book.id,
      scenes: scenes.length,
      words: countWords(scenes.flatMap((scene) => allLines(scene.lines))),
      states,
      endings: endings.length,
      endingsReached: endings.filter((ending) => everReached.has(ending)).length,
    });
  }
  proof.problems.push(
    ...lockedForEver(compiled, explored),
    ...unreachedEntries(compiled, everReached, [...explored.keys()]),
  );
  return proof;
}
