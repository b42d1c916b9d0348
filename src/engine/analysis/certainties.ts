/** What is sure to be set, or unset, on coming to a point. A backtrace need not follow those any further back. */
import type { Edge, FlowPoint } from './graph.ts';
import { NONE, type StateSet } from './sets.ts';

/** Some variables, a bit for each. */
type Bits = bigint;

const bit = (variable: number): Bits => 1n << BigInt(variable);
const bitsOf = (variables: Iterable<number>): Bits => [...variables].reduce((all, it) => all | bit(it), 0n);

/** The variables that every state of a set has above 0, and those that every one has below 1. */
interface Forced {
  set: number[];
  unset: number[];
}

function forcedBy(states: StateSet, known: Map<StateSet, Forced>): Forced {
  const forced = known.get(states);
  if (forced) return forced;
  const [first = { set: [], unset: [] }, ...others] = states.parts
    .filter((part) => part !== NONE)
    .map((part) => forcedBy(part, known));
  const shared = (side: keyof Forced, decidingPart: number): number[] => [
    ...(states.cuts.length === 1 && states.cuts[0] === 1 && states.parts[decidingPart] === NONE
      ? [states.variable]
      : []),
    ...first[side].filter((variable) => others.every((other) => other[side].includes(variable))),
  ];
  const result = { set: shared('set', 0), unset: shared('unset', 1) };
  known.set(states, result);
  return result;
}

/** Keeps only what `bits` has too. Returns whether that changed anything. */
function narrow<Key>(all: Map<Key, Bits>, key: Key, bits: Bits): boolean {
  const before = all.get(key);
  const after = bits & (before ?? bits);
  all.set(key, after);
  return after !== before;
}

/** For each point, what all the ways to it have in common. `pass` may add other facts, and call `again` if it does. */
function common(
  start: FlowPoint,
  first: Bits,
  edges: Edge[],
  pass: (edge: Edge, before: Bits, again: () => void) => Bits | undefined,
): Map<FlowPoint, Bits> {
  const found = new Map([[start, first]]);
  let isChanging = true;
  const again = (): void => {
    isChanging = true;
  };
  while (isChanging) {
    isChanging = false;
    for (const edge of edges) {
      const before = found.get(edge.from);
      const after = before === undefined ? undefined : pass(edge, before, again);
      if (after !== undefined && narrow(found, edge.to, after)) again();
    }
  }
  return found;
}

/**
 * Gives a variable's value at a point, if all plays agree that it is 0 or 1. A test that a way makes counts too: where
 * one flag is only ever set after another, testing either tells of both. That keeps apart plays that share a scene.
 */
export function certainties(
  start: FlowPoint,
  edges: Edge[],
  unsetAtFirst: ReadonlySet<number>,
): (point: FlowPoint, variable: number) => number | undefined {
  const known = new Map<StateSet, Forced>();
  const changes = edges.flatMap((edge) => edge.changes);
  const isSetting = (change: Edge['changes'][number]): boolean => 'to' in change && change.to === 1;
  const lasting =
    bitsOf(changes.filter(isSetting).map((it) => it.variable)) &
    ~bitsOf(changes.filter((it) => !isSetting(it)).map((it) => it.variable));
  const changed = (edge: Edge): number[] => edge.changes.map((it) => it.variable);
  const tested = (edge: Edge, side: keyof Forced): number[] =>
    forcedBy(edge.guard, known)[side].filter((variable) => unsetAtFirst.has(variable));

  /** By variable, those that are always set by the time that it is. */
  const implied = new Map<number, Bits>();
  const set = common(start, 0n, edges, (edge, before, again) => {
    const needed = tested(edge, 'set');
    if (!needed.every((variable) => implied.has(variable))) return undefined;
    const own = bitsOf(changed(edge)) & lasting;
    const after = needed.reduce((all, variable) => all | (implied.get(variable) ?? 0n), before | own);
    for (const variable of changed(edge)) if (unsetAtFirst.has(variable) && narrow(implied, variable, after)) again();
    return after;
  });

  const implying = new Map<number, Bits>();
  const unsetWith = (variable: number): Bits => {
    const own = bit(variable);
    const bits = implying.get(variable) ?? own | bitsOf([...implied].flatMap(([it, all]) => (all & own ? [it] : [])));
    implying.set(variable, bits);
    return bits;
  };
  const unset = common(start, bitsOf(unsetAtFirst), edges, (edge, before) => {
    const afterTest = tested(edge, 'unset').reduce((all, variable) => all | unsetWith(variable), before);
    return afterTest & ~bitsOf(changed(edge));
  });

  return (point, variable) => {
    if ((set.get(point) ?? 0n) & bit(variable)) return 1;
    return (unset.get(point) ?? 0n) & bit(variable) ? 0 : undefined;
  };
}
