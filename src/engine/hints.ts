import { exitsFrom, moveId } from './explore.ts';
import { scenesOf } from './explore-conditions.ts';
import { searchIn } from './explore-search.ts';
import type { State } from './state.ts';
import { bookOf, lookUp, type Story } from './story.ts';

/**
 * The visited scene to play from for an ending: the nearest to it from whose checkpoint an untaken choice can lead
 * there. If the right choices were all taken, but never in one run, the nearest from which any can; and if no
 * checkpoint can lead there, the earliest. `chosen` holds the choices taken and evidence presented, by scene.
 */
export function hintFor(
  story: Story,
  endingId: string,
  checkpoints: Readonly<Record<string, State>>,
  chosen: Readonly<Record<string, readonly string[]>>,
): string | null {
  const ending = lookUp(story.scenes, endingId);
  if (!ending) return null;
  const visited = scenesOf(story, ending.book).flatMap((scene) => lookUp(checkpoints, scene.id) ?? []);
  const decisions = visited.flatMap((entry) => {
    const exits = exitsFrom(story, entry);
    const taken = lookUp(chosen, entry.scene) ?? [];
    return exits.flatMap(({ move, state }) => {
      const id = moveId(move);
      return id ? [{ scene: entry.scene, state, isNew: !taken.includes(id), isFree: exits.length > 1 }] : [];
    });
  });
  const search = searchIn(story, bookOf(story, ending.book));
  const found =
    search.shortest(
      decisions.filter((it) => it.isNew),
      endingId,
    ) ??
    search.shortest(
      decisions.filter((it) => !it.isNew && it.isFree),
      endingId,
    );
  return found?.start.scene ?? visited.sort((a, b) => a.visited.length - b.visited.length)[0]?.scene ?? null;
}
