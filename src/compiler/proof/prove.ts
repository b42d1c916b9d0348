import { flowOf } from '../../engine/analysis/flow.ts';
import { TooManySets } from '../../engine/analysis/sets.ts';
import { contentsOf, scenesAfter } from '../../engine/interactions/questions.ts';
import { type Book, booksInOrder, type Scene, type Story, scenesOf, targetScenes } from '../../engine/story.ts';
import type { Compiled } from '../story/compile.ts';
import type { Problem } from '../story/problem.ts';
import { continuityChecks, inheritedFacts } from './continuity.ts';
import { deadEnds, PuzzleTooLarge } from './dead-ends.ts';
import { type Finding, Prover } from './prover.ts';
import { expectationsIn, type Reached, unreachedEntries, unreachedIn } from './reach.ts';
import { runawayCounter } from './runaway.ts';
import { lockedForEver } from './unlocks.ts';

/** For each book. */
export const SET_LIMIT = 2_000_000;

interface BookSummary {
  book: string;
  scenes: number;
  words: number;
  /** How many sets of states the proof made: a measure of its work. */
  sets: number;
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
function isWalkable(story: Story, book: Book, scenes: Scene[]): boolean {
  const ids = new Set(scenes.map((scene) => scene.id));
  return [...targetScenes(book.start), ...scenes.flatMap((scene) => scenesAfter(story, scene))].every((id) =>
    ids.has(id),
  );
}

interface BookProof {
  findings: Finding[];
  /** Missing when the proof could not be finished. */
  proven?: { prover: Prover; reached: Reached };
}

function giveUp(reason: string): BookProof {
  return { findings: [{ message: `This book is not proven. ${reason}` }] };
}

function proveBook(story: Story, book: Book, limit: number): BookProof {
  const flow = flowOf(story, book, limit);
  const expectations = scenesOf(story, book.id)
    .flatMap(({ id }) => flow.scenes.get(id) ?? [])
    .map((scene) => expectationsIn(flow, scene));
  const continuityBreaks = continuityChecks(flow);
  const prover = new Prover(flow, inheritedFacts(flow), expectations.flat());
  const reached: Reached = new Set();
  const findings = [
    ...(prover.reaches(flow.start) ? [{ field: 'start', message: 'For some players no branch holds.' }] : []),
    ...deadEnds(prover),
    ...continuityBreaks(prover),
    ...expectations.flatMap((inScene) => unreachedIn(prover, inScene, reached)),
  ];
  const counter = runawayCounter(prover);
  if (counter) return giveUp(`Loops can both raise and lower "${counter}" without end. Put a limit on one of them.`);
  return { findings, proven: { prover, reached } };
}

function proveWithin(story: Story, book: Book, limit: number): BookProof {
  try {
    return proveBook(story, book, limit);
  } catch (error) {
    if (error instanceof PuzzleTooLarge) return { findings: [error.finding] };
    if (!(error instanceof TooManySets)) throw error;
    return giveUp(
      `The check stopped past ${limit} sets of states. Let fewer counters and flags decide one way together.`,
    );
  }
}

/** Proves every book, or one, for every play. Nothing is sampled. */
export function proveStory(
  compiled: Compiled,
  { only, limit = SET_LIMIT }: { only?: string; limit?: number } = {},
): Proof {
  const { story, files } = compiled;
  const proof: Proof = { books: [], problems: [] };
  const everReached: Reached = new Set();
  const provers = new Map<string, Prover>();
  for (const book of booksInOrder(story).filter(({ id }) => !only || id === only)) {
    const scenes = scenesOf(story, book.id);
    if (!isWalkable(story, book, scenes)) continue;
    const { findings, proven } = proveWithin(story, book, limit);
    for (const finding of findings) {
      proof.problems.push({
        file: files[finding.scene ? `scenes/${finding.scene}` : `books/${book.id}`] ?? '',
        ...finding,
      });
    }
    if (proven) provers.set(book.id, proven.prover);
    for (const it of proven?.reached ?? []) everReached.add(it);
    const endings = scenes.filter((scene) => scene.ending);
    proof.books.push({
      book: book.id,
      scenes: scenes.length,
      words: countWords(scenes.flatMap((scene) => contentsOf(story, scene).lines)),
      sets: proven?.prover.flow.sets.size ?? 0,
      endings: endings.length,
      endingsReached: endings.filter((ending) => everReached.has(ending)).length,
    });
  }
  proof.problems.push(
    ...lockedForEver(compiled, provers, everReached),
    ...unreachedEntries(compiled, everReached, [...provers.keys()]),
  );
  return proof;
}
