/** Nothing may be relied on before it is introduced. Facts stay out of the states, which they would multiply. */
import { scenesOf } from '../../src/engine/explore-conditions.ts';
import type { Move } from '../../src/engine/step.ts';
import { allOutcomes, type Book, lookUp, type Story, targetScenes } from '../../src/engine/story.ts';
import type { Finding } from './dead-ends.ts';
import { variablesSetBy } from './references.ts';
import { memoized, outcomeOf, type Reliance, relianceIn } from './reliance.ts';
import type { Node, Reading, StateGraph, Visit } from './state-graph.ts';
import { describeRoute, walk } from './walk.ts';

/** Whether every way through a book passes an input that sets this variable. */
function alwaysSets(story: Story, book: Book, variable: string): boolean {
  const reached = new Set(targetScenes(book.start));
  for (const id of reached) {
    const scene = lookUp(story.scenes, id);
    if (!scene || variablesSetBy(scene).includes(variable)) continue;
    if (scene.ending) return false;
    for (const target of allOutcomes(scene).flatMap(({ nextScene }) => targetScenes(nextScene))) reached.add(target);
  }
  return true;
}

/** The book's own `knows`, and the variables of each inherited book that every player must have finished. */
function knownAtStart({ story, book, memories }: StateGraph): string[] {
  const lent = (book.inherits ?? [])
    .flatMap((id) => lookUp(story.books, id) ?? [])
    .filter(({ id }) =>
      memories.every(({ lastEndings }) => lastEndings.some((last) => story.scenes[last]?.book === id)),
    )
    .flatMap((lender) =>
      scenesOf(story, lender.id)
        .flatMap(variablesSetBy)
        .filter((name) => alwaysSets(story, lender, name)),
    );
  return [...(book.knows ?? []), ...lent.map((name) => `{${name}}`)];
}

/** All facts at once, a bit apiece, blind to memory: any that it clears is sound, and the rest get a closer look. */
function doubtfulFacts(graph: StateGraph, relianceOf: (reading: Reading) => Reliance): string[] {
  const facts: string[] = [];
  const bitOf = memoized((fact: string) => 1n << BigInt(facts.push(fact) - 1));
  const setOf = (ids: Iterable<string> = []): bigint => [...ids].reduce((set, id) => set | bitOf(id), 0n);
  const setsOf = memoized((reading: Reading) => {
    const { needs, gives } = relianceOf(reading);
    return { needs: setOf(needs.map((need) => need.fact)), gives: setOf(gives) };
  });
  const surelyKnown = new Map<Node, bigint>();
  const waiting = new Set<Node>();
  const arrive = (node: Node | undefined, known: bigint): void => {
    const before = node && surelyKnown.get(node);
    const after = (before ?? known) & known;
    if (!node || after === before) return;
    surelyKnown.set(node, after);
    waiting.add(node);
  };
  const atStart = setOf(knownAtStart(graph));
  for (const { to } of graph.starts) arrive(to, atStart);
  let doubtful = 0n;
  for (const node of waiting) {
    waiting.delete(node);
    const known = surelyKnown.get(node) ?? 0n;
    for (const { reading, ways } of node.visits.values()) {
      const { needs, gives } = setsOf(reading);
      doubtful |= needs & ~known;
      for (const { move, to } of ways) arrive(to, known | gives | setOf(outcomeOf(reading.scene, move)?.introduces));
    }
  }
  return facts.filter((fact) => doubtful & bitOf(fact));
}

export function continuityBreaks(graph: StateGraph): Finding[] {
  const relianceOf = relianceIn(graph.story);
  const found = new Map<string, Finding>();
  for (const fact of doubtfulFacts(graph, relianceOf)) {
    const keepsQuiet = ({ reading }: Visit, move: Move): boolean =>
      !relianceOf(reading).gives.has(fact) && !outcomeOf(reading.scene, move)?.introduces?.includes(fact);
    for (const step of walk(graph, keepsQuiet)) {
      const { reading } = step.visit;
      const need = relianceOf(reading).needs.find((it) => it.fact === fact);
      const key = `${reading.scene.id} ${need?.field} ${fact}`;
      if (!need || found.has(key)) continue;
      const message = fact.startsWith('{')
        ? `${fact} is used before it is typed.`
        : `"${fact}" ${need.how} before being introduced.`;
      found.set(key, { scene: reading.scene.id, field: need.field, message, route: describeRoute(graph, step) });
    }
  }
  return [...found.values()];
}
