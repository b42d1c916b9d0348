/** The rules. The player, the transcripts and the routes that the proof reports all move through these functions. */
import { holds } from './conditions.ts';
import { asideWay } from './interactions/aside.ts';
import { isOpen, type Move, type Question, type Reaction, type Refusal, type Way } from './interactions/question.ts';
import { questionOf } from './interactions/questions.ts';
import { type Beat, type Reading, readingOf } from './reading.ts';
import type { Target } from './schema.ts';
import { applyWay, EMPTY_STATE, type Memory, NO_MEMORY, type State, union } from './state.ts';
import { type Book, branchesOf, lookUp, type Story, sceneOf, targetScenes } from './story.ts';
import type { Variables } from './text.ts';

export type { Move, Refusal, ShownWay } from './interactions/question.ts';
export type { Beat } from './reading.ts';
export { NO_MEMORY } from './state.ts';

export type StepResult = { state: State } | { refusal: Refusal };

/** `anyway` takes the last branch when none holds, as a save made before a story edit may need. */
function arrive(target: Target, state: State, anyway = false): StepResult {
  const branch = branchesOf(target).find((it) => holds(it.if, state))?.scene;
  const scene = branch ?? (anyway ? targetScenes(target).at(-1) : undefined);
  return scene ? { state: { ...state, scene } } : { refusal: 'noTarget' };
}

/** The state before a book's first scene. */
export function stateBefore(book: Book, memory: Memory, variables: Variables = {}): State {
  const recalled = memory.lastEndings.flatMap((ending) => lookUp(book.knowsAfter ?? {}, ending) ?? []);
  const counters = Object.fromEntries(Object.keys(book.counters).map((name) => [name, 0]));
  return { ...EMPTY_STATE, counters, variables, known: union(book.knows ?? [], recalled), memory };
}

export function beginBook(book: Book, memory: Memory = NO_MEMORY, variables: Variables = {}): StepResult {
  return arrive(book.start, stateBefore(book, memory, variables));
}

/** The lines that a reader who enters in this state gets, in order, as far as the first open question. */
export function readScene(story: Story, entry: State): Beat[] {
  return readingOf(story, entry).beats;
}

function leaveBy(question: Question | null, read: State, move: Move, anyway: boolean): StepResult {
  const taken = question?.take(read, move) ?? { refusal: 'notOffered' };
  if ('refusal' in taken) return taken;
  const { way, variables = read.variables } = taken;
  if (!way.nextScene) return { refusal: 'notOffered' };
  const left = { variables, visited: union(read.visited, [read.scene]), from: read.scene, via: way.id ?? null };
  const { progress: _, ...lasting } = applyWay(read, way);
  return arrive(way.nextScene, { ...lasting, ...left, answers: [] }, anyway);
}

/** From the state after a scene's last line to the state on entering the next. */
export function step(story: Story, read: State, move: Move): StepResult {
  return leaveBy(questionOf(story, sceneOf(story, read.scene)), read, move, false);
}

/** `entry` is this scene's, with the answer noted if it is kept; `next` is the following scene's, if it leads there. */
export type Answered = { entry: State; next?: State; way: Way; reaction?: Reaction } | { refusal: Refusal };

/** Makes a move with so many of a scene's beats read. */
export function answerIn(entry: State, { beats, question, state }: Reading, move: Move, read = beats.length): Answered {
  const noted = (at: string): State => ({ ...entry, answers: [...entry.answers, { at, move }] });
  const beat = beats[read - 1];
  const aside = move.type === 'look' && beat?.asides.find((it) => it.aside === move.aside);
  if (beat && aside) return { entry: noted(beat.line.id), way: asideWay(aside), reaction: { sound: 'aside' } };
  if (!question || read < beats.length) return { refusal: 'notOffered' };
  const taken = question.take(state, move);
  if ('refusal' in taken) return taken;
  const { way, reaction } = taken;
  if (!way.nextScene) return { entry: noted(question.inline ?? ''), way, reaction };
  const left = leaveBy(question, state, move, true);
  return 'refusal' in left ? left : { entry: question.keepsMove ? noted('') : entry, next: left.state, way, reaction };
}

/** A move for each way in which a player, or the clock, can answer a question. */
export function legalMoves(question: Question | null, read: State, typed: string): Move[] {
  return (question?.ways ?? []).filter((way) => isOpen(way, read)).map((way) => way.move(read, typed));
}
