import { exitsFrom } from './explore.ts';
import { exitConditions, scenesOf, steeringConditions, targetConditions } from './explore-conditions.ts';
import { memoryKey } from './explore-memory.ts';
import { narrower } from './explore-merge.ts';
import type { Condition } from './schema.ts';
import type { State } from './state.ts';
import type { Move } from './step.ts';
import type { Book, Story } from './story.ts';

export interface Search {
  /** Those that can change where a play goes. */
  conditions: Condition[];
  /** The start that is fewest moves from a scene, and those moves. Of equals, the earliest listed. */
  shortest<Start extends { state: State }>(
    starts: Start[],
    sceneId: string,
  ): { start: Start; moves: Move[] } | undefined;
}

export function searchIn(story: Story, book: Book): Search {
  const scenes = scenesOf(story, book.id);
  const within = steeringConditions(scenes);
  const narrow = narrower(scenes, within);
  const conditions = [
    ...targetConditions(book.start),
    ...scenes.flatMap((it) => [...within(it), ...exitConditions(it)]),
  ];
  const recalling = conditions.filter((part) => part.seenEnding || part.lastEnding);

  return {
    conditions,
    shortest: (starts, sceneId) => {
      const trails = new Map<string, { start: (typeof starts)[number]; state: State; moves: Move[] }>();
      const add = (start: (typeof starts)[number], state: State, moves: Move[]): void => {
        const key = narrow(state).key + memoryKey(state.memory, recalling);
        if (!trails.has(key)) trails.set(key, { start, state, moves });
      };
      for (const start of starts) add(start, start.state, []);
      for (const { start, state, moves } of trails.values()) {
        if (state.scene === sceneId) return { start, moves };
        for (const exit of exitsFrom(story, state)) add(start, exit.state, [...moves, exit.move]);
      }
      return undefined;
    },
  };
}
