/** States that offer too much, offer nothing, or never end. */
import { moveId } from '../../src/engine/explore.ts';
import { offers } from '../../src/engine/step.ts';
import { MAX_CHOICES } from '../../src/engine/vocabulary.ts';
import type { Problem } from './problem.ts';
import type { Node, StateGraph, Visit } from './state-graph.ts';
import { describeRoute, type Step } from './walk.ts';

export type Finding = Omit<Problem, 'file'>;
type Fault = Pick<Problem, 'field' | 'message'>;

function offerFault({ reading: { scene, offered }, read, ways }: Visit): Fault | undefined {
  if (scene.present && ways.length === 0)
    return { field: 'present', message: 'No evidence is held, so none is offered.' };
  const lost = ways.find((way) => !way.to);
  if (lost) {
    const after = moveId(lost.move);
    return {
      field: 'nextScene',
      message: `No branch holds${after ? ` after "${after}"` : ''}. End the list with one that has no "if".`,
    };
  }
  if (!scene.choices) return undefined;
  if (offered.length > MAX_CHOICES) {
    const when = scene.timeLimit ? ' with timers off' : '';
    return { field: 'choices', message: `${offered.length} choices are shown${when}; ${MAX_CHOICES} is the most.` };
  }
  if (ways.length === 0) return { field: 'choices', message: 'No choice is open.' };
  if (!scene.timeLimit) return undefined;
  if (!ways.some(({ move }) => moveId(move) === scene.timeoutChoiceId)) {
    return { field: 'timeoutChoiceId', message: 'Time can run out while this choice is hidden or closed.' };
  }
  const canChoose = offers(scene, read, true).some((offer) => offer.open);
  return canChoose ? undefined : { field: 'choices', message: 'No choice is open with timers on.' };
}

/** For each node, the memories with which a play from there comes to an end. */
function canFinish(visits: Set<Visit>): Map<Node, bigint> {
  const before = new Map<Node, Visit[]>();
  const finishes = new Map<Node, bigint>();
  const waiting = new Set<Node>();
  const add = (node: Node, memories: bigint): void => {
    const known = finishes.get(node) ?? 0n;
    if (!(memories & ~known)) return;
    finishes.set(node, known | memories);
    waiting.add(node);
  };
  for (const visit of visits) {
    // A scene with no way on has a fault of its own, which need not be repeated for all that lead to it.
    if (visit.ways.length === 0) add(visit.node, visit.memories);
    for (const { to } of visit.ways) {
      if (!to) add(visit.node, visit.memories);
      else if (!before.get(to)?.push(visit)) before.set(to, [visit]);
    }
  }
  for (const node of waiting) {
    waiting.delete(node);
    for (const visit of before.get(node) ?? []) add(visit.node, visit.memories & (finishes.get(node) ?? 0n));
  }
  return finishes;
}

export function deadEnds(graph: StateGraph, steps: Step[]): Finding[] {
  const finishes = canFinish(new Set(steps.map((step) => step.visit)));
  const found = new Map<string, Finding>();
  const report = (step: Step, fault: Fault, memories: bigint): void => {
    const scene = step.visit.reading.scene.id;
    const key = `${scene} ${fault.field}`;
    if (!found.has(key)) found.set(key, { scene, ...fault, route: describeRoute(graph, step, memories) });
  };
  for (const step of steps) {
    const fault = offerFault(step.visit);
    if (fault) report(step, fault, step.memories);
    const stuck = step.memories & ~(finishes.get(step.visit.node) ?? 0n);
    if (stuck) report(step, { message: 'No ending can be reached from here.' }, stuck);
  }
  return [...found.values()];
}
