import { exploringMoves, onwardMoves, playMove } from '../../engine/play.ts';
import { readUpTo, startRun } from '../../engine/run.ts';
import { beginBook } from '../../engine/step.ts';

/** The move that gives this choice id, evidence id or typed text in a scene. */
export function moveFor(scene, answer) {
  if (scene.input) return { type: 'submit', text: answer };
  return scene.present ? { type: 'present', evidence: answer } : { type: 'choose', choice: answer };
}

export const firstRun = (story, book, memory, variables) =>
  startRun(story, 'run', beginBook(story.books[book], memory, variables).state);

export const afterMove = (story, run, move) => playMove(story, run, move);

/** The answers that take the story on, and first a way to look around if a puzzle needs one. */
export function movesAt(story, { entry }, typed = 'moonlight') {
  const moves = onwardMoves(story, entry, typed);
  const [look] = story.scenes[entry.scene].ending && moves.length === 0 ? [] : exploringMoves(story, entry);
  return look && moves.every((move) => move.type === 'leave') ? [look, ...moves] : moves;
}

/** Each of those moves, and the entry that it leads to: the same scene's, after an answer within it. */
export const exitsFrom = (story, entry) =>
  movesAt(story, { entry }, 'Starlight').map((move) => ({
    move,
    state: playMove(story, startRun(story, '', entry), move).entry,
  }));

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
