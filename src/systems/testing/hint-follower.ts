import { hintsToward } from '../../engine/analysis/ending-hints.ts';
import { isOpen } from '../../engine/interactions/question.ts';
import { exploringMoves, playMove, unopenedAsides } from '../../engine/play.ts';
import { readingOf } from '../../engine/reading.ts';
import { startRun } from '../../engine/run.ts';
import { movesAt } from './runs.ts';

/** The move that a piece of advice means, if it can be made now. */
function advisedMove(story, entry, { field }) {
  const { question, state } = readingOf(story, entry);
  const aside = [...unopenedAsides(story, entry).keys()].find((id) => field === `lines[${id}]`);
  if (aside) return { type: 'look', aside };
  return question?.ways.find((way) => way.field === field && isOpen(way, state))?.move(state, 'moonlight');
}

/** Keeps what the game keeps: the latest entry into each scene. It does as a hint says, and otherwise as `pick` does. */
export function hintFollower(story) {
  const checkpoints = {};
  const hints = {};
  const play = (start, pick, decision) => {
    const advice = [...(decision?.advice ?? [])];
    for (let run = startRun(story, '', start); ; ) {
      const { entry } = run;
      if (entry.answers.length === 0) checkpoints[entry.scene] = entry;
      const at = entry.scene === decision?.scene ? advice.findIndex((it) => advisedMove(story, entry, it)) : -1;
      const mustWin = entry.scene === decision?.scene && decision.advice.some(({ manner }) => manner === 'win');
      const moves = movesAt(story, run).filter(({ type }) => !mustWin || type !== 'leave');
      const [look] = mustWin ? exploringMoves(story, entry) : [];
      const move = look ?? (at < 0 ? pick(moves) : advisedMove(story, entry, advice.splice(at, 1)[0]));
      if (!move) return;
      run = { ...playMove(story, run, move), past: [] };
    }
  };
  const hint = (id, timersOn) => {
    hints[id] ??= hintsToward(story, id);
    return hints[id]({ checkpoints, timersOn });
  };
  return { checkpoints, play, hint };
}
