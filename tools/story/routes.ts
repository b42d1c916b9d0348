/** Ways to pick one route through a book. */
import { type Exit, exitsFrom, moveId } from '../../src/engine/explore.ts';
import { scenesOf, steeringConditions } from '../../src/engine/explore-conditions.ts';
import { narrower } from '../../src/engine/explore-merge.ts';
import type { State } from '../../src/engine/state.ts';
import { type Move, readScene } from '../../src/engine/step.ts';
import { type Story, sceneOf } from '../../src/engine/story.ts';
import { nearMiss } from './problem.ts';
import { countWords } from './prove.ts';

const MAX_MOVES = 1000;

function follow(story: Story, start: State, pick: (exits: Exit[], state: State) => Exit | undefined): Move[] {
  const moves: Move[] = [];
  for (let state = start; moves.length < MAX_MOVES; ) {
    const exit = pick(exitsFrom(story, state), state);
    if (!exit) break;
    moves.push(exit.move);
    state = exit.state;
  }
  return moves;
}

/** Takes these choices or pieces of evidence in turn. A step with only one way on may be left out. */
export function routeByIds(story: Story, start: State, ids: string[]): Move[] {
  const waiting = [...ids];
  return follow(story, start, (exits, { scene }) => {
    const [wanted] = waiting;
    const named = exits.find(({ move }) => wanted && moveId(move) === wanted);
    if (named) waiting.shift();
    if (named || exits.length === 1) return named ?? exits[0];
    if (!wanted) return undefined;
    const open = exits.flatMap(({ move }) => moveId(move) ?? []);
    throw new Error(
      `"${wanted}" is not open in "${scene}", which offers ${open.join(', ') || 'nothing'}.${nearMiss(wanted, open)}`,
    );
  });
}

export function randomRoute(story: Story, start: State, random: () => number): Move[] {
  return follow(story, start, (exits) => exits[Math.floor(random() * exits.length)]);
}

interface Tail {
  words: number;
  moves: Move[];
}

/**
 * The route of most words that never comes back to where it was with nothing gained. Where routes meet it keeps
 * the tail found first, so it can fall short of the true longest by some conditional lines.
 */
export function longestRoute(story: Story, start: State, ending?: string): Move[] | undefined {
  const scenes = scenesOf(story, sceneOf(story, start.scene).book);
  const narrow = narrower(scenes, steeringConditions(scenes));
  const tails = new Map<string, Tail | undefined>();
  const wordsIn = (state: State): number => countWords(readScene(story, state).map((beat) => beat.line));
  const tailFrom = (state: State, depth: number): Tail | undefined => {
    if (sceneOf(story, state.scene).ending)
      return (ending ?? state.scene) === state.scene ? { words: 0, moves: [] } : undefined;
    const { key } = narrow(state);
    if (tails.has(key) || depth > MAX_MOVES) return tails.get(key);
    tails.set(key, undefined);
    const [best] = exitsFrom(story, state)
      .flatMap((exit) => {
        const tail = tailFrom(exit.state, depth + 1);
        return tail ? [{ words: wordsIn(exit.state) + tail.words, moves: [exit.move, ...tail.moves] }] : [];
      })
      .sort((a, b) => b.words - a.words);
    tails.set(key, best);
    return best;
  };
  return tailFrom(start, 0)?.moves;
}
