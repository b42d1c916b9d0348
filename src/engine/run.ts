import type { Aside } from './interactions/aside.ts';
import type { Move, Question, Reaction, Refusal, Way } from './interactions/question.ts';
import { allParts, isLine, questionOf } from './interactions/questions.ts';
import { type Beat, type Exchange, type Reading, readingOf } from './reading.ts';
import { EMPTY_STATE, grant, type State } from './state.ts';
import { answerIn, readScene } from './step.ts';
import { bookOf, type Scene, type Story, sceneOf } from './story.ts';

/** One reading of one book. This is what is saved, and what Back walks. */
export interface Run {
  readonly id: string;
  readonly book: string;
  /** The state on entering each scene before this one, with the answers given in it. */
  readonly past: readonly State[];
  readonly entry: State;
  /** The lines read in this scene; the last is the current one. */
  readonly lines: readonly string[];
}

/** What a run shows now. Lines are replayed from the scene's entry, so nothing is ever applied twice. */
export interface Page {
  run: Run;
  scene: Scene;
  /** The lines read so far in this scene. */
  beats: Beat[];
  /** The answers given among them. */
  exchanges: Exchange[];
  state: State;
  /** No line follows until something is answered. */
  atLastLine: boolean;
  /** And what is to be answered, if anything, ends the scene. */
  atEnd: boolean;
  /** What is being asked now. */
  question: Question | null;
  /** What can be looked at or asked now. */
  asides: Aside[];
}

export function pageOf(story: Story, run: Run): Page {
  const reading = readingOf(story, run.entry);
  const beats = reading.beats.slice(0, run.lines.length);
  const atLastLine = beats.length === reading.beats.length;
  return {
    run,
    scene: sceneOf(story, run.entry.scene),
    beats,
    exchanges: reading.exchanges.filter((exchange) => exchange.beats < beats.length || atLastLine),
    state: atLastLine ? reading.state : (beats.at(-1)?.state ?? run.entry),
    atLastLine,
    atEnd: atLastLine && !reading.question?.inline,
    question: atLastLine ? reading.question : null,
    asides: beats.at(-1)?.asides ?? [],
  };
}

/** The same run with this many of its scene's lines read. */
export function readUpTo(story: Story, run: Omit<Run, 'lines'>, count: number): Run {
  const beats = readScene(story, run.entry).slice(0, Math.max(1, count));
  return { ...run, lines: beats.map((beat) => beat.line.id) };
}

export function startRun(story: Story, id: string, entry: State): Run {
  return readUpTo(story, { id, book: sceneOf(story, entry.scene).book, past: [], entry }, 1);
}

export type Moved = { run: Run; way: Way; reaction?: Reaction } | { refusal: Refusal };

export function makeMove(story: Story, run: Run, move: Move): Moved {
  const result = answerIn(run.entry, readingOf(story, run.entry), move, run.lines.length);
  if ('refusal' in result) return result;
  const { entry, next, ...taken } = result;
  if (!next) return { run: readUpTo(story, { ...run, entry }, run.lines.length + 1), ...taken };
  return { run: readUpTo(story, { ...run, past: [...run.past, entry], entry: next }, 1), ...taken };
}

function withAnswers(entry: State, count: number): State {
  return { ...entry, answers: entry.answers.slice(0, count) };
}

/** The last line of the scene before. Evidence once presented cannot be taken back. */
function backOneScene(story: Story, run: Run): Run | null {
  const left = run.past.at(-1);
  if (!left || questionOf(story, sceneOf(story, left.scene))?.isFinal) return null;
  const entry = readingOf(story, left).exchanges.at(-1)?.way?.nextScene ? withAnswers(left, -1) : left;
  return readUpTo(story, { ...run, past: run.past.slice(0, -1), entry }, Infinity);
}

function grants(story: Story, { lines }: Aside): boolean {
  return allParts(story, lines).some((part) => isLine(part) && grant(EMPTY_STATE, part) !== EMPTY_STATE);
}

/** Since the last answer, the counts of beats after which an unopened aside that grants something is withdrawn. */
function lastChances(story: Story, { beats, exchanges }: Reading): number[] {
  const opened = new Set(exchanges.map(({ move }) => move.type === 'look' && move.aside));
  return beats.flatMap(({ asides, answered }, index) => {
    const staying = beats[index + 1]?.asides ?? asides;
    const isLastChance = asides.some((it) => !staying.includes(it) && !opened.has(it.aside) && grants(story, it));
    return isLastChance && answered === exchanges.length ? [index + 1] : [];
  });
}

/** For reading whole scenes: as far as the next question, or the last chance to take what an aside grants. */
export function readOn(story: Story, run: Run): Run {
  const stop = lastChances(story, readingOf(story, run.entry)).find((count) => count >= run.lines.length);
  return readUpTo(story, run, stop ?? Infinity);
}

/** Where `readOn` stopped before: at a last chance, or a question in this scene or at the end of the one before. */
export function backOneAnswer(story: Story, run: Run): Run | null {
  const reading = readingOf(story, run.entry);
  const passed = lastChances(story, reading).findLast((count) => count < run.lines.length);
  if (passed) return readUpTo(story, run, passed);
  const last = reading.exchanges.at(-1);
  if (!last) return backOneScene(story, run);
  if (last.question?.isFinal) return null;
  return readUpTo(story, { ...run, entry: withAnswers(run.entry, reading.exchanges.length - 1) }, last.beats);
}

export function backOneLine(story: Story, run: Run): Run | null {
  const page = pageOf(story, run);
  const [before, last] = page.beats.slice(-2);
  if (page.exchanges.slice(before?.answered).some(({ question }) => question?.isFinal)) return null;
  if (!before || !last) return backOneScene(story, run);
  // Only the answer that brought the last line is taken back: the tries before it stay crossed out.
  const entry = withAnswers(run.entry, Math.max(before.answered, last.answered - 1));
  const { beats } = readingOf(story, entry);
  const hasMovedOn = (beats[run.lines.length - 1]?.answered ?? 0) > before.answered;
  return { ...run, entry: hasMovedOn ? withAnswers(entry, before.answered) : entry, lines: run.lines.slice(0, -1) };
}

/** The moves made so far on the current question. */
export function exchangesOn({ exchanges, question }: Page): Exchange[] {
  return exchanges.filter((exchange) => question && exchange.question?.field === question.field);
}

export function isFinished(page: Page): boolean {
  return page.atEnd && page.scene.ending !== undefined;
}

/** From 0 to 100. A scene counts once, so pacing between two rooms earns nothing. */
export function progressOf(story: Story, { run, scene, state }: Page): number {
  if (scene.ending) return 100;
  return Math.min(100, Math.round((1000 * state.visited.length) / bookOf(story, run.book).length) / 10);
}
