/** Fits a run that was stored before the story was edited to the story as it is. */

import { type Beat, readingOf, SKIP_QUESTION } from './reading.ts';
import { type Run, readUpTo } from './run.ts';
import type { Grants } from './schema.ts';
import { type Answer, counterOf, grant, type State } from './state.ts';
import type { StoryOutline } from './story.ts';
import { bookOf, lookUp, type Story, sceneOf } from './story.ts';

/** Today's id for a scene that may have been renamed. An id that is gone comes back unchanged. */
export function currentSceneId(story: StoryOutline, id: string): string {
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
    items: state.items.filter((id) => story.owners[`items/${id}`]),
    evidence: state.evidence.filter((id) => story.owners[`evidence/${id}`]),
    words: state.words.filter((id) => story.owners[`words/${id}`]),
    counters: Object.fromEntries(counters),
    memory: { seenEndings: state.memory.seenEndings.map(rename), lastEndings: state.memory.lastEndings.map(rename) },
  };
}

function takesAll(story: Story, entry: State): boolean {
  return entry.answers.length === 0 || readingOf(story, entry).exchanges.length === entry.answers.length;
}

function withAnswer(entry: State, answer: Answer): State {
  return { ...entry, answers: [...entry.answers, answer] };
}

/** The entry, and then the same with each further question among the lines skipped. */
function passing(story: Story, entry: State): { entry: State; beats: Beat[]; at?: string }[] {
  const { beats, question } = readingOf(story, entry);
  const at = question?.inline;
  return [{ entry, beats, at }, ...(at ? passing(story, withAnswer(entry, { at, move: SKIP_QUESTION })) : [])];
}

/** A scene that was left has every question among its lines behind it. `state` is that after its last line. */
function repairLeft(story: Story, saved: State): { entry: State; state: State } {
  const { exchanges, question, state } = readingOf(story, saved);
  if (exchanges.length === saved.answers.length && !question?.inline) return { entry: saved, state };
  const entry = passing(story, repairAnswers(story, saved)).at(-1)?.entry ?? saved;
  return { entry, state: readingOf(story, entry).state };
}

/** Keeps the answers that the scene still takes. One whose line or question is gone is tried at the others. */
function repairAnswers(story: Story, entry: State): State {
  if (takesAll(story, entry)) return entry;
  return entry.answers.reduce(
    (kept: State, answer) => {
      const passed = passing(story, kept);
      const tries = passed.map((it) => withAnswer(it.entry, answer));
      if (answer.move.type === 'look') {
        const lines = readingOf(story, kept).beats.map(({ line }) => line.id);
        tries.push(...lines.map((at) => withAnswer(kept, { ...answer, at })));
        tries.push(...passed.map((it) => withAnswer(it.entry, { ...answer, at: it.at ?? '' })));
      }
      return tries.find((state) => takesAll(story, state)) ?? kept;
    },
    { ...entry, answers: [] },
  );
}

/** A wrong filling that an edit has made true is taken back, to be said again. */
function withoutWaysOut(story: Story, entry: State): State {
  if (entry.answers.length === 0) return entry;
  const { exchanges } = readingOf(story, entry);
  return { ...entry, answers: entry.answers.filter((_, index) => !exchanges[index]?.way?.nextScene) };
}

/** The saved line if it is still there; otherwise the one after the last line read that is. */
function findPlace(story: Story, saved: State, read: readonly string[]): { entry: State; count: number } {
  const attempts = passing(story, saved);
  const attemptWith = (id?: string): (typeof attempts)[number] | undefined =>
    attempts.find(({ beats }) => beats.some(({ line }) => line.id === id));
  const survivor = read.findLast(attemptWith);
  const { entry, beats } = attemptWith(survivor) ?? { entry: saved, beats: readingOf(story, saved).beats };
  // A line comes again after each aside opened from it.
  const places = beats.flatMap(({ line }, index) => (line.id === survivor ? [index] : []));
  const place = places[read.filter((id) => id === survivor).length - 1] ?? places.at(-1);
  const count = place === undefined ? 1 : place + (survivor === read.at(-1) ? 1 : 2);
  // No answer may lie ahead of the current line.
  const answered = count >= beats.length ? Infinity : beats[count - 1]?.answered;
  return { entry: { ...entry, answers: entry.answers.slice(0, answered) }, count };
}

export interface Repaired {
  run: Run;
  /** Its scene is gone, and it opens at an earlier one. */
  movedBack: boolean;
}

/** Null when none of the run's scenes is left. */
export function repairRun(story: Story, stored: Run): Repaired | null {
  const states = [...stored.past, stored.entry].map((state) => repairState(story, state));
  const kept = states.filter((state) => state !== null);
  const last = kept.pop();
  if (!last) return null;
  const movedBack = states.at(-1) === null;
  // Later scenes rely on whatever the lines already read now grant.
  let given: Grants = {};
  const past = kept.map((saved) => {
    const { entry, state } = repairLeft(story, grant(saved, given));
    given = { introduces: [...state.known], evidence: [...state.evidence], words: [...state.words] };
    return entry;
  });
  const saved = withoutWaysOut(story, repairAnswers(story, grant(last, given)));
  const { entry, count } = findPlace(story, saved, movedBack ? [] : stored.lines);
  return {
    run: readUpTo(story, { id: stored.id, book: sceneOf(story, entry.scene).book, past, entry }, count),
    movedBack,
  };
}
