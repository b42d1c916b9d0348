/** Strips a state of all that no later condition can see, so that equal futures are explored once. */
import { exitConditions, heldNames, targetConditions } from './explore-conditions.ts';
import type { Condition } from './schema.ts';
import { counterOf, type State } from './state.ts';
import { allLines, allOutcomes, type Scene, targetScenes } from './story.ts';

/** All values at or under `low` have one future, and so have all at or over `high`. */
export interface Bounds {
  low: number;
  high: number;
}

/** What can be tested from the moment that a scene is entered. */
interface Outlook {
  scene: Scene;
  via: Set<string>;
  from: Set<string>;
  /** One bit for each tested id. */
  held: bigint;
  /** Whether an id is among those held, by test and id. Filled in as they are asked for. */
  answers: Record<string, Map<string, boolean>>;
  counters: Map<string, Bounds>;
  before: Set<Outlook>;
}

/** The key leaves out the memory, which never changes in a run. */
export type Narrow = (state: State) => { state: State; key: string };

function widen(counters: Map<string, Bounds>, name: string, low: number, high: number): boolean {
  const old = counters.get(name) ?? { low: Infinity, high: -Infinity };
  counters.set(name, { low: Math.min(old.low, low), high: Math.max(old.high, high) });
  return low < old.low || high > old.high;
}

/** The values that a scene's own tests can tell apart, as they stand on entering it. */
export function thresholdsIn(scene: Scene, inside: Condition[]): Map<string, Bounds> {
  const counters = new Map<string, Bounds>();
  const add = (conditions: Condition[], effects: Record<string, number> = {}): void => {
    for (const [name, { atLeast, atMost }] of conditions.flatMap((part) => Object.entries(part.counters ?? {}))) {
      const change = effects[name] ?? 0;
      if (atLeast !== undefined) widen(counters, name, atLeast - 1 - change, atLeast - change);
      if (atMost !== undefined) widen(counters, name, atMost - change, atMost + 1 - change);
    }
  };
  add(inside);
  for (const { nextScene, effects } of allOutcomes(scene)) add(targetConditions(nextScene), effects);
  return counters;
}

/** For each counter, the furthest from zero that a play can bring to a threshold, taking each way out once. */
function reachesOf(outlooks: Outlook[]): Map<string, number> {
  const reaches = new Map<string, number>();
  for (const [name, { low, high }] of outlooks.flatMap(({ counters }) => [...counters])) {
    reaches.set(name, Math.max(reaches.get(name) ?? 0, -low, high));
  }
  for (const { effects = {} } of outlooks.flatMap(({ scene }) => allOutcomes(scene))) {
    for (const [name, change] of Object.entries(effects))
      reaches.set(name, (reaches.get(name) ?? 0) + Math.abs(change));
  }
  return reaches;
}

/** Carries each scene's tests back to every scene that leads to it. */
function lookAhead(outlooks: Map<string, Outlook>, laps: number): void {
  const reaches = reachesOf([...outlooks.values()]);
  const waiting = new Set([...outlooks.values()].reverse());
  for (const outlook of waiting) {
    waiting.delete(outlook);
    const heldBefore = outlook.held;
    let widened = false;
    for (const { nextScene, effects } of allOutcomes(outlook.scene)) {
      for (const next of targetScenes(nextScene).flatMap((id) => outlooks.get(id) ?? [])) {
        outlook.held |= next.held;
        for (const [name, { low, high }] of next.counters) {
          const change = effects?.[name] ?? 0;
          const reach = (reaches.get(name) ?? 0) * laps;
          if (widen(outlook.counters, name, Math.max(low - change, -reach), Math.min(high - change, reach)))
            widened = true;
        }
      }
    }
    if (widened || outlook.held !== heldBefore) for (const earlier of outlook.before) waiting.add(earlier);
  }
}

/**
 * `within` gives the conditions that count inside a scene; those on its ways out always do. A loop would push a
 * counter's bounds out for ever, so they allow for `laps` laps of it, and the story check proves that to be enough.
 */
export function narrower(scenes: Scene[], within: (scene: Scene) => Condition[], laps = 1): Narrow {
  const bits = new Map<string, bigint>();
  const evidence = scenes
    .flatMap((scene) => [...allLines(scene.lines), ...allOutcomes(scene)])
    .flatMap((it) => it.evidence ?? []);
  const outlooks = new Map<string, Outlook>();
  for (const scene of scenes) {
    const inside = within(scene);
    const counters = thresholdsIn(scene, inside);
    let held = 0n;
    for (const name of heldNames([...inside, ...exitConditions(scene), scene.present ? { evidence } : {}])) {
      const bit = bits.get(name) ?? 1n << BigInt(bits.size);
      bits.set(name, bit);
      held |= bit;
    }
    const named = (test: 'via' | 'from'): Set<string> => new Set(inside.flatMap((part) => part[test] ?? []));
    outlooks.set(scene.id, {
      scene,
      via: named('via'),
      from: named('from'),
      held,
      answers: {},
      counters,
      before: new Set(),
    });
  }
  for (const outlook of outlooks.values()) {
    const targets = allOutcomes(outlook.scene).flatMap(({ nextScene }) => targetScenes(nextScene));
    for (const id of targets) outlooks.get(id)?.before.add(outlook);
  }
  lookAhead(outlooks, laps);

  // Looking an id up is the inner loop of the whole check, so each answer is worked out once.
  const keep = ({ held, answers }: Outlook, test: string, ids: readonly string[]): string[] => {
    answers[test] ??= new Map();
    const matters = answers[test];
    for (const id of ids) if (!matters.has(id)) matters.set(id, (held & (bits.get(`${test}:${id}`) ?? 0n)) !== 0n);
    return ids.filter((id) => matters.get(id)).sort();
  };

  return (whole) => {
    const { scene, memory } = whole;
    const outlook = outlooks.get(scene);
    if (!outlook) throw new Error(`There is no scene "${scene}" in this book`);
    const counters: Record<string, number> = {};
    for (const [name, { low, high }] of outlook.counters)
      counters[name] = Math.min(high, Math.max(low, counterOf(whole, name)));
    const from = whole.from && outlook.from.has(whole.from) ? whole.from : null;
    const via = whole.via && outlook.via.has(whole.via) ? whole.via : null;
    const known = keep(outlook, 'knows', whole.known);
    const flags = keep(outlook, 'flag', whole.flags);
    const items = keep(outlook, 'item', whole.items);
    const held = keep(outlook, 'evidence', whole.evidence);
    const visited = keep(outlook, 'visited', whole.visited);
    return {
      state: { scene, from, via, counters, variables: {}, known, flags, items, evidence: held, visited, memory },
      key: `${scene}|${from}|${via}|${Object.values(counters)}|${known}|${flags}|${items}|${held}|${visited}`,
    };
  };
}
