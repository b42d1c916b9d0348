/** Strips a state of all that no later condition can see, so that equal futures are explored once. */
import { exitConditions, heldNames, targetConditions } from './explore-conditions.ts';
import type { Condition } from './schema.ts';
import { counterOf, type State } from './state.ts';
import { allLines, allOutcomes, type Scene, targetScenes } from './story.ts';

/** All values at or under `low` have one future, and so have all at or over `high`. */
interface Bounds {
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

function addThresholds(
  counters: Map<string, Bounds>,
  conditions: Condition[],
  effects: Record<string, number> = {},
): void {
  for (const [name, { atLeast, atMost }] of conditions.flatMap((part) => Object.entries(part.counters ?? {}))) {
    const change = effects[name] ?? 0;
    if (atLeast !== undefined) widen(counters, name, atLeast - 1 - change, atLeast - change);
    if (atMost !== undefined) widen(counters, name, atMost - change, atMost + 1 - change);
  }
}

/** No play that takes each way out once can move a counter to a threshold from further off than this. */
function furthestReach(outlooks: Outlook[]): number {
  const changes = outlooks
    .flatMap(({ scene }) => allOutcomes(scene))
    .flatMap(({ effects }) => Object.values(effects ?? {}));
  const thresholds = outlooks.flatMap(({ counters }) => [...counters.values()]).flatMap(({ low, high }) => [low, high]);
  return (
    changes.reduce((sum, n) => sum + Math.abs(n), 0) + thresholds.reduce((most, n) => Math.max(most, Math.abs(n)), 0)
  );
}

/** Carries each scene's tests back to every scene that leads to it. */
function lookAhead(outlooks: Map<string, Outlook>): void {
  const reach = furthestReach([...outlooks.values()]);
  // Only a loop can push a bound past the reach, and it would go on pushing.
  const loosen = (bound: number): number => (Math.abs(bound) > reach ? bound * Infinity : bound);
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
          widened = widen(outlook.counters, name, loosen(low - change), loosen(high - change)) || widened;
        }
      }
    }
    if (widened || outlook.held !== heldBefore) for (const earlier of outlook.before) waiting.add(earlier);
  }
}

/** `within` gives the conditions that count inside a scene; those on its ways out always do. */
export function narrower(scenes: Scene[], within: (scene: Scene) => Condition[]): Narrow {
  const bits = new Map<string, bigint>();
  const evidence = scenes
    .flatMap((scene) => [...allLines(scene.lines), ...allOutcomes(scene)])
    .flatMap((it) => it.evidence ?? []);
  const outlooks = new Map<string, Outlook>();
  for (const scene of scenes) {
    const inside = within(scene);
    const counters = new Map<string, Bounds>();
    addThresholds(counters, inside);
    for (const { nextScene, effects } of allOutcomes(scene))
      addThresholds(counters, targetConditions(nextScene), effects);
    let held = 0n;
    for (const name of heldNames([...inside, ...exitConditions(scene), scene.present ? { evidence } : {}])) {
      const bit = bits.get(name) ?? 1n << BigInt(bits.size);
      bits.set(name, bit);
      held |= bit;
    }
    const named = (test: 'via' | 'from'): Set<string> => new Set(inside.flatMap((part) => part[test] ?? []));
    outlooks.set(scene.id, { scene, via: named('via'), from: named('from'), held, counters, before: new Set() });
  }
  for (const outlook of outlooks.values()) {
    const targets = allOutcomes(outlook.scene).flatMap(({ nextScene }) => targetScenes(nextScene));
    for (const id of targets) outlooks.get(id)?.before.add(outlook);
  }
  lookAhead(outlooks);

  return (whole) => {
    const { scene, memory } = whole;
    const outlook = outlooks.get(scene);
    if (!outlook) throw new Error(`There is no scene "${scene}" in this book`);
    const keep = (test: string, ids: readonly string[]): string[] =>
      ids.filter((id) => outlook.held & (bits.get(`${test}:${id}`) ?? 0n)).sort();
    const counters: Record<string, number> = {};
    for (const [name, { low, high }] of outlook.counters)
      counters[name] = Math.min(high, Math.max(low, counterOf(whole, name)));
    const from = whole.from && outlook.from.has(whole.from) ? whole.from : null;
    const via = whole.via && outlook.via.has(whole.via) ? whole.via : null;
    const known = keep('knows', whole.known);
    const flags = keep('flag', whole.flags);
    const items = keep('item', whole.items);
    const held = keep('evidence', whole.evidence);
    const visited = keep('visited', whole.visited);
    return {
      state: { scene, from, via, counters, variables: {}, known, flags, items, evidence: held, visited, memory },
      key: `${scene}|${from}|${via}|${Object.values(counters)}|${known}|${flags}|${items}|${held}|${visited}`,
    };
  };
}
