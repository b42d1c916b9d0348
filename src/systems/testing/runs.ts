import { afterReading } from '../../engine/explore.ts';
import { makeMove, readUpTo, startRun } from '../../engine/run.ts';
import { beginBook, legalMoves } from '../../engine/step.ts';

/** The move that gives this choice id, evidence id or typed text in a scene. */
export function moveFor(scene, answer) {
  if (scene.input) return { type: 'submit', text: answer };
  return scene.present ? { type: 'present', evidence: answer } : { type: 'choose', choice: answer };
}

export const firstRun = (story, book, memory, variables) =>
  startRun(story, 'run', beginBook(story.books[book], memory, variables).state);

export const afterMove = (story, run, move) => makeMove(story, readUpTo(story, run, Infinity), move).run;

export const movesAt = (story, { entry }, typed = 'moonlight') =>
  legalMoves(story.scenes[entry.scene], afterReading(story, entry), typed);

/** A run of the book "tale" after these answers, with so many lines of the last scene read. */
export function runAfter(story, answers, lines = 1) {
  const answered = (run, answer) => afterMove(story, run, moveFor(story.scenes[run.entry.scene], answer));
  return readUpTo(story, answers.reduce(answered, firstRun(story, 'tale')), lines);
}

/** The run at each line of its scene. */
export function atEachLine(story, run) {
  const { lines } = readUpTo(story, run, Infinity);
  return lines.map((_, index) => ({ ...run, lines: lines.slice(0, index + 1) }));
}
