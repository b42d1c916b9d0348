/** Looks ahead in a book by playing it with the real rules. */
import type { State } from './state.ts';
import { legalMoves, type Move, readScene, step } from './step.ts';
import { type Story, sceneOf } from './story.ts';

export interface Exit {
  move: Move;
  state: State;
}

/** The state after a scene's last line. */
export function afterReading(story: Story, entry: State): State {
  return readScene(story, entry).at(-1)?.state ?? entry;
}

/** What is typed at an input when nobody is there to type. */
export function sampleText(story: Story, sceneId: string): string {
  return 'Starlight'.slice(0, sceneOf(story, sceneId).input?.maxLength);
}

/** Every move from a scene entered in this state, and where it leads. */
export function exitsFrom(story: Story, entry: State): Exit[] {
  const read = afterReading(story, entry);
  return legalMoves(sceneOf(story, entry.scene), read, sampleText(story, entry.scene)).flatMap((move) => {
    const result = step(story, read, move);
    return 'state' in result ? [{ move, state: result.state }] : [];
  });
}

/** The id by which a save remembers a move, if it was a decision. */
export function moveId(move: Move): string | undefined {
  if (move.type === 'choose') return move.choice;
  return move.type === 'present' ? move.evidence : undefined;
}
