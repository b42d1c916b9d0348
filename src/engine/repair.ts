/** Fits what was stored against an earlier edition of the story to this one. */
import { type Run, readUpTo } from './run.ts';
import { counterOf, type State } from './state.ts';
import { readScene } from './step.ts';
import { bookOf, lookUp, type Story, sceneOf } from './story.ts';

/** Today's id for a scene that may have been renamed. An id that is gone comes back unchanged. */
export function currentSceneId(story: Story, id: string): string {
  if (lookUp(story.scenes, id)) return id;
  return Object.values(story.scenes).find((scene) => scene.formerIds?.includes(id))?.id ?? id;
}

/** Null when its scene is gone. Whatever the story no longer has is dropped, so that no screen meets a strange id. */
function repairState(story: Story, state: State): State | null {
  const rename = (id: string): string => currentSceneId(story, id);
  const exists = (id: string): boolean => Object.hasOwn(story.scenes, id);
  const scene = lookUp(story.scenes, rename(state.scene));
  if (!scene) return null;
  const counters = Object.keys(bookOf(story, scene.book).counters).map((name) => [name, counterOf(state, name)]);
  return {
    ...state,
    scene: scene.id,
    from: state.from && rename(state.from),
    visited: state.visited.every(exists) ? state.visited : [...new Set(state.visited.map(rename))].filter(exists),
    items: state.items.filter((id) => lookUp(story.items, id)),
    evidence: state.evidence.filter((id) => lookUp(story.evidence, id)),
    counters: Object.fromEntries(counters),
    memory: { seenEndings: state.memory.seenEndings.map(rename), lastEndings: state.memory.lastEndings.map(rename) },
  };
}

/** The saved line if it is still there; otherwise the one after the last line read that is. */
function linesToRead(story: Story, entry: State, read: readonly string[]): number {
  const ids = readScene(story, entry).map((beat) => beat.line.id);
  const survivor = read.findLast((id) => ids.includes(id));
  if (survivor === undefined) return 1;
  return ids.indexOf(survivor) + (survivor === read.at(-1) ? 1 : 2);
}

export interface Repaired {
  run: Run;
  /** Its scene is gone, and it opens at an earlier one. */
  movedBack: boolean;
}

/** Null when none of the run's scenes is left. */
export function repairRun(story: Story, saved: Run): Repaired | null {
  const states = [...saved.past, saved.entry].map((state) => repairState(story, state));
  const kept = states.filter((state) => state !== null);
  const entry = kept.pop();
  if (!entry) return null;
  const movedBack = entry !== states.at(-1);
  const run = { id: saved.id, book: sceneOf(story, entry.scene).book, past: kept, entry };
  return { run: readUpTo(story, run, movedBack ? 1 : linesToRead(story, entry, saved.lines)), movedBack };
}
