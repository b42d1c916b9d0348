import type { State } from './state.ts';
import { type Beat, type Move, type Refusal, readScene, step } from './step.ts';
import { bookOf, type Scene, type Story, sceneOf } from './story.ts';

/** One reading of one book. This is what is saved, and what Back walks. */
export interface Run {
  readonly id: string;
  readonly book: string;
  /** The state on entering each scene before this one. */
  readonly past: readonly State[];
  readonly entry: State;
  /** The lines read in this scene; the last is the current one. */
  readonly lines: readonly string[];
}

/** A run, unfolded for reading. Lines are replayed from the scene's entry, so nothing is ever applied twice. */
export interface Page {
  run: Run;
  scene: Scene;
  /** The lines read so far in this scene. */
  beats: Beat[];
  state: State;
  atLastLine: boolean;
}

export function pageOf(story: Story, run: Run): Page {
  const all = readScene(story, run.entry);
  const beats = all.slice(0, run.lines.length);
  const state = beats.at(-1)?.state ?? run.entry;
  return { run, scene: sceneOf(story, run.entry.scene), beats, state, atLastLine: beats.length === all.length };
}

/** The same run with this many of its scene's lines read. */
export function readUpTo(story: Story, run: Omit<Run, 'lines'>, count: number): Run {
  const beats = readScene(story, run.entry).slice(0, Math.max(1, count));
  return { ...run, lines: beats.map((beat) => beat.line.id) };
}

export function startRun(story: Story, id: string, entry: State): Run {
  return readUpTo(story, { id, book: sceneOf(story, entry.scene).book, past: [], entry }, 1);
}

export function makeMove(story: Story, run: Run, move: Move): { run: Run } | { refusal: Refusal } {
  const { state, atLastLine } = pageOf(story, run);
  const result = atLastLine ? step(story, state, move) : ({ refusal: 'notOffered' } as const);
  if ('refusal' in result) return result;
  return { run: readUpTo(story, { ...run, past: [...run.past, run.entry], entry: result.state }, 1) };
}

/** The last line of the scene before. Evidence once presented cannot be taken back. */
export function backOneScene(story: Story, run: Run): Run | null {
  const entry = run.past.at(-1);
  if (!entry || sceneOf(story, entry.scene).present) return null;
  return readUpTo(story, { ...run, past: run.past.slice(0, -1), entry }, Infinity);
}

export function backOneLine(story: Story, run: Run): Run | null {
  return run.lines.length > 1 ? { ...run, lines: run.lines.slice(0, -1) } : backOneScene(story, run);
}

export function isFinished(page: Page): boolean {
  return page.atLastLine && page.scene.ending !== undefined;
}

/** From 0 to 100. A scene counts once, so pacing between two rooms earns nothing. */
export function progressOf(story: Story, { run, scene, state }: Page): number {
  if (scene.ending) return 100;
  return Math.min(100, Math.round((1000 * state.visited.length) / bookOf(story, run.book).length) / 10);
}
