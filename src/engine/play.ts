/** Plays by the real rules with nobody reading: for routes, transcripts and tests. */
import { type Move, repeats, type Way } from './interactions/question.ts';
import { readingOf } from './reading.ts';
import { makeMove, type Run, readUpTo } from './run.ts';
import type { State } from './state.ts';
import { legalMoves } from './step.ts';
import type { Story } from './story.ts';

/** What is typed at an input when nobody is there to type. */
export const SAMPLE_TEXT = 'Starlight';

/** The state at a scene's first open question, or after its last line. */
export function afterReading(story: Story, entry: State): State {
  return readingOf(story, entry).state;
}

/** A move for each way to answer the first open question. */
export function movesFrom(story: Story, entry: State, typed = SAMPLE_TEXT): Move[] {
  const { question, state } = readingOf(story, entry);
  return legalMoves(question, state, typed);
}

/** A move for each way that brings the first open question nearer its end: no wrong try, and no looking about. */
export function onwardMoves(story: Story, entry: State, typed = SAMPLE_TEXT): Move[] {
  const { question, state } = readingOf(story, entry);
  const ways = question?.ways.filter((way) => !repeats(way) || way.role === 'advances') ?? [];
  return legalMoves(question && { ...question, ways }, state, typed);
}

/** A move for each aside that is still unopened, and then for each way to explore that has not been taken. */
export function exploringMoves(story: Story, entry: State): Move[] {
  const { question, state, exchanges } = readingOf(story, entry);
  const isNew = ({ field, role }: Way): boolean =>
    role === 'explores' && !exchanges.some(({ way }) => way?.field === field);
  return [
    ...[...unopenedAsides(story, entry).keys()].map((aside): Move => ({ type: 'look', aside })),
    ...legalMoves(question && { ...question, ways: question.ways.filter(isNew) }, state, SAMPLE_TEXT),
  ];
}

/** The asides not yet opened that can still be, each with the number of beats read when it is first on offer. */
export function unopenedAsides(story: Story, entry: State): Map<string, number> {
  const { beats, exchanges } = readingOf(story, entry);
  const opened = new Set(exchanges.map(({ move, question }) => !question && move.type === 'look' && move.aside));
  const found = new Map<string, number>();
  for (const [index, { asides, answered }] of beats.entries()) {
    if (answered < exchanges.length && index < beats.length - 1) continue;
    for (const { aside } of asides) if (!opened.has(aside) && !found.has(aside)) found.set(aside, index + 1);
  }
  return found;
}

/** Reads as far as the move can be made, and makes it. An aside is opened as early as it can be. */
export function playMove(story: Story, run: Run, move: Move): Run | null {
  const count = (move.type === 'look' && unopenedAsides(story, run.entry).get(move.aside)) || Infinity;
  const result = makeMove(story, readUpTo(story, run, count), move);
  return 'run' in result ? result.run : null;
}
