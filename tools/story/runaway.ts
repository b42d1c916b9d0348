import { counterOf } from '../../src/engine/state.ts';
import type { Node, StateGraph } from './state-graph.ts';

function everythingAfter(nodes: Set<Node>): Node[] {
  const after = new Set(nodes);
  for (const node of after) {
    for (const { ways } of node.visits.values()) for (const { to } of ways) if (to) after.add(to);
  }
  return [...after];
}

/** Clamping a counter loses nothing if it never comes back to where a test could tell. This finds one that does. */
export function runawayCounter({ clamped, thresholds }: StateGraph): string | undefined {
  return [...clamped].find(([name, { low, high }]) => {
    const isUnder = ({ state }: Node): boolean =>
      counterOf(state, name) < (thresholds.get(state.scene)?.get(name)?.high ?? -Infinity);
    const isOver = ({ state }: Node): boolean =>
      counterOf(state, name) > (thresholds.get(state.scene)?.get(name)?.low ?? Infinity);
    return everythingAfter(high).some(isUnder) || everythingAfter(low).some(isOver);
  })?.[0];
}
