import { moveId } from '../../src/engine/explore.ts';
import type { Move } from '../../src/engine/step.ts';
import type { Node, StateGraph, Visit } from './state-graph.ts';

/** A node as first reached by some memories, and the steps that brought them. */
interface Arrival {
  memories: bigint;
  by: { memories: bigint; last?: { move: Move; from: Step } }[];
}

export interface Step {
  visit: Visit;
  memories: bigint;
  arrival: Arrival;
}

/** Breadth first from the start of the book, along the moves allowed, so that earlier steps have shorter routes. */
export function* walk(graph: StateGraph, allows: (visit: Visit, move: Move) => boolean = () => true): Generator<Step> {
  const reached = new Map<Node, bigint>();
  let next = new Map<Node, Arrival>();
  const arrive = (node: Node | undefined, arriving: bigint, last?: { move: Move; from: Step }): void => {
    const memories = node ? arriving & ~(reached.get(node) ?? 0n) : 0n;
    if (!node || !memories) return;
    reached.set(node, (reached.get(node) ?? 0n) | memories);
    const arrival = next.get(node) ?? { memories, by: [] };
    arrival.memories |= memories;
    arrival.by.push({ memories, last });
    next.set(node, arrival);
  };
  for (const { to, memories } of graph.starts) arrive(to, memories);
  while (next.size > 0) {
    const level = next;
    next = new Map();
    for (const [node, arrival] of level) {
      for (const { visit, memories } of graph.visit(node, arrival.memories)) {
        const from = { visit, memories, arrival };
        yield from;
        for (const { move, to } of visit.ways) if (allows(visit, move)) arrive(to, memories, { move, from });
      }
    }
  }
}

/** Such as "gate (knock) → hall", for the player with the shortest past among these memories. */
export function describeRoute(graph: StateGraph, end: Step, among = end.memories): string {
  const bit = among & -among;
  const stops = [end.visit.reading.scene.id];
  const before = (step: Step): Arrival['by'][number]['last'] => step.arrival.by.find((by) => by.memories & bit)?.last;
  for (let last = before(end); last; last = before(last.from)) {
    const id = moveId(last.move);
    stops.unshift(`${last.from.visit.reading.scene.id}${id ? ` (${id})` : ''}`);
  }
  const { seenEndings = [], lastEndings = [] } = graph.memories[bit.toString(2).length - 1] ?? {};
  const latest = lastEndings.length > 0 ? `; latest ${lastEndings.join(', ')}` : '';
  return `${seenEndings.length > 0 ? `[having seen ${seenEndings.join(', ')}${latest}] ` : ''}${stops.join(' → ')}`;
}
