/** Looks ahead in a book by playing it with the real rules. */
import type { Narrow } from './explore-merge.ts';
import type { State } from './state.ts';
import { legalMoves, type Move, readScene, step } from './step.ts';
import { type Story, sceneOf } from './story.ts';

export interface Exit {
  move: Move;
  state: State;
}

/** A state, and the moves that led to it. */
export interface Trail {
  state: State;
  last?: { move: Move; from: Trail };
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

/** A loop that both raises and lowers a counter has no last state, so a search needs an end of its own. */
const SEARCH_LIMIT = 200_000;

/** A shortest trail to a scene from any of these states, which share one memory. */
export function shortestTrail(story: Story, narrow: Narrow, starts: State[], sceneId: string): Trail | undefined {
  const trails = new Map<string, Trail>();
  const add = (whole: State, last?: Trail['last']): void => {
    const { state, key } = narrow(whole);
    if (!trails.has(key) && trails.size < SEARCH_LIMIT) trails.set(key, { state, last });
  };
  for (const start of starts) add(start);
  for (const trail of trails.values()) {
    if (trail.state.scene === sceneId) return trail;
    for (const { move, state } of exitsFrom(story, trail.state)) add(state, { move, from: trail });
  }
  return undefined;
}

export function movesOf({ last }: Trail): Move[] {
  return last ? [...movesOf(last.from), last.move] : [];
}
