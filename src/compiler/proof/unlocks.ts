/** Books and endings that wait on one another, so that a new player can never begin to unlock them. */
import { ALL } from '../../engine/analysis/sets.ts';
import { bookOf, endingsOf, isBookOpen } from '../../engine/story.ts';
import type { Compiled } from '../story/compile.ts';
import type { Problem } from '../story/problem.ts';
import type { Prover } from './prover.ts';
import type { Reached } from './reach.ts';

/** Whether a player who has seen none of the locked endings that its book asks about can come to this one. */
function isWithinReach(prover: Prover, ending: string, locked: Set<string>): boolean {
  const { scenes, variables } = prover.flow;
  const recalled = variables.fromEarlierPlay.flatMap((test) => [
    ...(test.seenEnding ?? []),
    ...(test.lastEnding ?? []),
  ]);
  const barred = new Set(recalled.filter((id) => locked.has(id)));
  const point = scenes.get(ending)?.entry;
  if (barred.size === 0 || !point) return true;
  return prover.reaches({ point, states: ALL }, ({ seenEndings }) => !seenEndings.some((id) => barred.has(id)));
}

/** An ending with no known way to it is taken on trust: it is in a book not proven, or reported already. */
export function lockedForEver({ story, files }: Compiled, provers: Map<string, Prover>, reached: Reached): Problem[] {
  const endings = [...provers.keys()].flatMap((book) => endingsOf(story, book));
  const openers = [...provers.keys()].flatMap((book) => bookOf(story, book).opensAfter?.scenes ?? []);
  const goals = [...endings, ...openers.filter((id) => provers.has(story.scenes[id]?.book ?? ''))];
  const locked = new Set(goals.filter((id) => reached.has(story.scenes[id])));
  const isOpen = (id: string): boolean => {
    const book = bookOf(story, id);
    const unlocked = (ids: string[] = []): string[] => ids.filter((it) => !locked.has(it));
    return isBookOpen(book, { endings: unlocked(book.opensAfter?.endings), scenes: unlocked(book.opensAfter?.scenes) });
  };
  for (let size = Infinity; locked.size < size; ) {
    size = locked.size;
    for (const [book, prover] of provers) {
      for (const goal of isOpen(book) ? [...locked] : [])
        if (story.scenes[goal]?.book === book && isWithinReach(prover, goal, locked)) locked.delete(goal);
    }
  }
  return [...provers.keys()].flatMap((book): Problem[] => {
    if (!isOpen(book))
      return [
        { file: files[`books/${book}`] ?? '', field: 'opensAfter', message: 'No new player can ever open this book.' },
      ];
    return [...locked]
      .filter((id) => story.scenes[id]?.book === book && endings.includes(id))
      .map((scene) => ({
        file: files[`scenes/${scene}`] ?? '',
        scene,
        message: 'This ending waits on an ending that no new player can see.',
      }));
  });
}
