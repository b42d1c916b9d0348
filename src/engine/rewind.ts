/** A story edit can leave a saved run at a question that it cannot win. Such a run is played again by today's rules. */

import { isOpen, type Move, type Question } from './interactions/question.ts';
import { waysOf } from './interactions/questions.ts';
import { exitMove } from './log.ts';
import { exploringMoves, onwardMoves, playMove } from './play.ts';
import { readingOf, SKIP_QUESTION } from './reading.ts';
import { type Run, readUpTo, startRun } from './run.ts';
import type { State } from './state.ts';
import { beginBook } from './step.ts';
import { bookOf, type Story } from './story.ts';

/** A puzzle needs a way that wins; any other question needs only a way. */
function hasWayOn(question: Question, state: State): boolean {
  const winning = waysOf(question).filter(({ role }) => role === 'wins');
  return (winning.length > 0 ? winning : question.ways).some((way) => isOpen(way, state));
}

function holdings({ known, flags, items, evidence, words }: State): string {
  return JSON.stringify([known, flags, items, evidence, words]);
}

/** Whether a player who looks at everything can get past the current question. */
export function canGoOn(story: Story, run: Run): boolean {
  const asked = readingOf(story, run.entry).question;
  let lookedAgainWith = '';
  for (let trial: Run | null = run; asked && trial; ) {
    const { question, state, beats } = readingOf(story, trial.entry);
    const isStanding = question?.field === asked.field;
    if (isStanding ? hasWayOn(question, state) : beats.at(-1)?.during?.field !== asked.field) return true;
    let moves = [...exploringMoves(story, trial.entry), ...onwardMoves(story, trial.entry)]
      .filter(({ type }) => type !== 'leave')
      .slice(0, 1);
    // An aside may give more now that another has been opened.
    if (moves.length === 0 && holdings(state) !== lookedAgainWith) {
      lookedAgainWith = holdings(state);
      moves = (beats.at(-1)?.asides ?? []).map(({ aside }) => ({ type: 'look', aside }));
    }
    if (moves.length === 0) return false;
    for (const move of moves) trial = trial && playMove(story, trial, move);
  }
  return true;
}

/** Gives a scene's stored answers again. `letsBy` passes a question that was added since, as a repair does. */
function answerAgain(story: Story, run: Run, stored: State, letsBy: boolean): { run: Run; isWhole: boolean } {
  let entry = run.entry;
  for (const [index, answer] of stored.answers.entries()) {
    const next = { ...entry, answers: [...entry.answers, answer] };
    const exchange = readingOf(story, next).exchanges[index];
    if (exchange?.way?.nextScene) break;
    const isPass = exchange?.question && !exchange.way && answer.move.type === SKIP_QUESTION.type;
    if (!exchange || (isPass && !letsBy)) return { run: { ...run, entry }, isWhole: false };
    entry = next;
  }
  return { run: { ...run, entry }, isWhole: true };
}

/** The run's own moves, made again from the book's start for as long as they are taken. */
function replayed(story: Story, stored: Run, letsBy: boolean): { run: Run; isWhole: boolean } | null {
  const steps = [...stored.past, stored.entry];
  const [first = stored.entry] = steps;
  const begun = beginBook(bookOf(story, stored.book), first.memory, first.variables);
  if ('refusal' in begun) return null;
  let run = startRun(story, stored.id, begun.state);
  for (const [index, step] of steps.entries()) {
    if (run.entry.scene !== step.scene) return { run, isWhole: false };
    const answered = answerAgain(story, run, step, letsBy);
    const next = steps[index + 1];
    const move: Move | undefined = next && exitMove(readingOf(story, step), next);
    const left = answered.isWhole && move && playMove(story, answered.run, move);
    if (!left || left.past.length === run.past.length)
      return { run: readUpTo(story, answered.run, Infinity), isWhole: answered.isWhole && !next };
    run = left;
  }
  return null;
}

export interface Rewound {
  run: Run;
  /** It stands earlier than it did. */
  movedBack: boolean;
}

/**
 * For a run that cannot go on. One that is replayed with no question skipped is a real play of today's story, which the
 * proof has shown can be won. Null when the replay is stuck too, as in a draft with a dead end.
 */
export function rewind(story: Story, stuck: Run): Rewound | null {
  for (const letsBy of [true, false]) {
    const replay = replayed(story, stuck, letsBy);
    if (replay && (replay.isWhole || !letsBy) && canGoOn(story, replay.run))
      return { run: replay.run, movedBack: !replay.isWhole };
  }
  return null;
}
