/** Plays a book's opening for someone who has read it before. */
import type { Move } from './interactions/question.ts';
import { onwardMoves, playMove } from './play.ts';
import { readingOf } from './reading.ts';
import type { Run } from './run.ts';
import type { State } from './state.ts';
import { lookUp, type Story } from './story.ts';
import type { Variables } from './text.ts';

/** No opening takes this many moves, so one that does is going round in a circle. */
const MOST_MOVES = 500;

/** Types what was typed before, chooses what was chosen before, and passes by whatever else can be passed. */
function nextMove(story: Story, { entry }: Run, earlier: readonly State[], typed: Variables): Move | undefined {
  const [variable = ''] = Object.keys(readingOf(story, entry).question?.sets ?? {});
  const moves = onwardMoves(story, entry, lookUp(typed, variable));
  const via = earlier.find(({ from }) => from === entry.scene)?.via;
  return (
    moves.find((move) => move.type === 'choose' && move.choice === via) ??
    moves.find((move) => move.type === 'continue') ??
    moves[0]
  );
}

/**
 * The run at the first line of `scene`, by the real rules, or null if it cannot get there. `earlier` is the way that
 * some other run went: what that one looked at and solved, this one does too, where it still can.
 */
export function playAhead(
  story: Story,
  from: Run,
  scene: string,
  earlier: readonly State[],
  typed: Variables,
): Run | null {
  const answers = new Map(earlier.map((state) => [state.scene, state.answers.map(({ move }) => move)]));
  let run: Run | null = from;
  for (let moves = 0; run && moves < MOST_MOVES; moves++) {
    if (run.entry.scene === scene) return run;
    const repeated: Move | undefined = answers.get(run.entry.scene)?.shift();
    if (repeated) run = (repeated.type !== 'submit' && playMove(story, run, repeated)) || run;
    else {
      const move = nextMove(story, run, earlier, typed);
      run = move ? playMove(story, run, move) : null;
    }
  }
  return null;
}
