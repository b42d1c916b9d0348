/** Books and endings that wait on one another, so that a new player can never begin to unlock them. */
import { bookOf, isBookOpen } from '../../src/engine/story.ts';
import type { Compiled } from './compile.ts';
import type { Problem } from './problem.ts';
import type { StateGraph } from './state-graph.ts';
import type { Step } from './walk.ts';

export interface WayToEnding {
  ending: string;
  /** The endings that a player has seen who can take it. */
  after: string[];
}

export function waysToEndings({ memories, recalled }: StateGraph, steps: Step[]): WayToEnding[] {
  const reaching = new Map<string, bigint>();
  for (const step of steps) {
    const { id, ending } = step.visit.reading.scene;
    if (ending) reaching.set(id, (reaching.get(id) ?? 0n) | step.memories);
  }
  return [...reaching].flatMap(([ending, set]) =>
    memories
      .filter((_, index) => set & (1n << BigInt(index)))
      .map(({ seenEndings }) => ({ ending, after: seenEndings.filter((id) => recalled.has(id)) })),
  );
}

/** An ending with no known way to it is taken on trust: it is in a book not explored, or reported already. */
export function lockedForEver({ story, files }: Compiled, explored: Map<string, WayToEnding[]>): Problem[] {
  const locked = new Set([...explored.values()].flat().map((way) => way.ending));
  const isOpen = (id: string): boolean => {
    const book = bookOf(story, id);
    return isBookOpen(book, book.opensAfter?.endings.filter((ending) => !locked.has(ending)) ?? []);
  };
  for (let size = Infinity; locked.size < size; ) {
    size = locked.size;
    for (const [book, ways] of explored) {
      for (const { ending, after } of isOpen(book) ? ways : [])
        if (!after.some((id) => locked.has(id))) locked.delete(ending);
    }
  }
  return [...explored.keys()].flatMap((book): Problem[] => {
    if (!isOpen(book))
      return [
        { file: files[`books/${book}`] ?? '', field: 'opensAfter', message: 'No new player can ever open this book.' },
      ];
    return [...locked]
      .filter((id) => story.scenes[id]?.book === book)
      .map((scene) => ({
        file: files[`scenes/${scene}`] ?? '',
        scene,
        message: 'This ending waits on an ending that no new player can see.',
      }));
  });
}
