import { Signal } from '@preact/signals-core';
import { currentSceneId } from '../../engine/repair.ts';
import { union } from '../../engine/state.ts';
import { lookUp, type StoryOutline } from '../../engine/story.ts';
import type { Clock } from '../clock.ts';
import type { Archive } from './archive.ts';
import { FORMAT_VERSION, type UnlockValues } from './records.ts';

const NOTHING_UNLOCKED: UnlockValues = {
  scenes: [],
  endings: [],
  evidence: [],
  tracks: [],
  achievements: [],
  read: {},
  chosen: {},
  firstChosenIn: {},
  finished: {},
  typed: {},
};

type Table<Value> = Record<string, Value>;

function mergeList(held: string[], added: string[] = []): string[] {
  return union(held, added) as string[];
}

function later<Value extends { at: number }>(held: Value, added: Value): Value {
  return added.at > held.at ? added : held;
}

function mergeTable<Value>(
  held: Table<Value>,
  added: Table<Value> = {},
  merge: (a: Value, b: Value) => Value,
): Table<Value> {
  const changed = Object.entries(added).flatMap(([key, value]) => {
    const was = lookUp(held, key);
    const merged = was ? merge(was, value) : value;
    return merged === was ? [] : [[key, merged]];
  });
  return changed.length > 0 ? { ...held, ...Object.fromEntries(changed) } : held;
}

function withoutKeysOf<Value>(table: Table<Value>, other: Table<Value>): Table<Value> {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !Object.hasOwn(other, key)));
}

/** Unlocks only ever grow. Returns `held` itself when nothing is new. */
export function mergeUnlocks(held: UnlockValues, added: Partial<UnlockValues>): UnlockValues {
  const merged: UnlockValues = {
    scenes: mergeList(held.scenes, added.scenes),
    endings: mergeList(held.endings, added.endings),
    evidence: mergeList(held.evidence, added.evidence),
    tracks: mergeList(held.tracks, added.tracks),
    achievements: mergeList(held.achievements, added.achievements),
    read: mergeTable(held.read, added.read, mergeList),
    chosen: mergeTable(held.chosen, added.chosen, mergeList),
    firstChosenIn: mergeTable(held.firstChosenIn, added.firstChosenIn, mergeList),
    finished: mergeTable(held.finished, added.finished, later),
    typed: mergeTable(held.typed, added.typed, later),
  };
  const names = Object.keys(merged) as (keyof UnlockValues)[];
  return names.every((name) => merged[name] === held[name]) ? held : merged;
}

/** Credits what was unlocked under a scene's former id to its present one. */
function withRenamedScenes(story: StoryOutline, unlocks: UnlockValues): UnlockValues {
  const rename = (id: string): string => currentSceneId(story, id);
  const renameKeys = (table: Table<string[]>): Table<string[]> =>
    Object.fromEntries(Object.entries(table).flatMap(([id, list]) => (rename(id) === id ? [] : [[rename(id), list]])));
  return mergeUnlocks(unlocks, {
    scenes: unlocks.scenes.map(rename),
    endings: unlocks.endings.map(rename),
    read: renameKeys(unlocks.read),
    chosen: renameKeys(unlocks.chosen),
  });
}

export class Unlocks extends Signal<UnlockValues> {
  readonly #archive: Archive;
  readonly #clock: Clock;

  constructor(story: StoryOutline, archive: Archive, clock: Clock) {
    super(NOTHING_UNLOCKED);
    this.#archive = archive;
    this.#clock = clock;
    archive.changed.subscribe((key) => {
      if (key !== 'unlocks') return;
      const record = archive.records.get(key);
      this.value = record && 'unlocks' in record ? withRenamedScenes(story, record.unlocks) : NOTHING_UNLOCKED;
    });
    archive.reconcileWith((_, stored, next) => {
      if (!('unlocks' in stored && 'unlocks' in next)) return next;
      const unlocks = mergeUnlocks(next.unlocks, stored.unlocks);
      return unlocks === next.unlocks ? next : { ...next, unlocks };
    });
  }

  add(added: Partial<UnlockValues>): void {
    const unlocks = mergeUnlocks(this.value, added);
    if (unlocks === this.value) return;
    void this.#archive.put('unlocks', { version: FORMAT_VERSION, savedAt: this.#clock.now(), unlocks });
  }

  /**
   * Merges an import. What later books inherit is taken only where there is none here, however new the import is.
   * Returns the books whose last finished run was taken.
   */
  adopt(imported: UnlockValues): string[] {
    const finished = withoutKeysOf(imported.finished, this.value.finished);
    this.add({ ...imported, finished, typed: withoutKeysOf(imported.typed, this.value.typed) });
    return Object.keys(finished);
  }

  hasRead(scene: string, line: string): boolean {
    return lookUp(this.value.read, scene)?.includes(line) ?? false;
  }

  hasChosen(scene: string, answer: string): boolean {
    return lookUp(this.value.chosen, scene)?.includes(answer) ?? false;
  }

  /** An answer that this run was the first to give, and then took back, does not count. */
  hasChosenBefore(run: string, scene: string, answer: string): boolean {
    return this.hasChosen(scene, answer) && !lookUp(this.value.firstChosenIn, run)?.includes(`${scene}/${answer}`);
  }

  /** What to add when a run gives an answer. */
  choosing(run: string, scene: string, answer: string): Partial<UnlockValues> {
    if (this.hasChosen(scene, answer)) return {};
    return { chosen: { [scene]: [answer] }, firstChosenIn: { [run]: [`${scene}/${answer}`] } };
  }
}
