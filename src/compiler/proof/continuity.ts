/** Nothing may be relied on before it is introduced, or said where it contradicts what has happened. */
import type { Flow, FlowPoint, SceneFlow, Site } from '../../engine/analysis/flow.ts';
import { partsOf } from '../../engine/conditions.ts';
import { questionOf, scenesAfter } from '../../engine/interactions/questions.ts';
import type { Condition, Line } from '../../engine/schema.ts';
import type { Memory } from '../../engine/state.ts';
import { type Book, findScene, lookUp, type Scene, type Story, scenesOf, targetScenes } from '../../engine/story.ts';
import { fillText, holdsWord } from '../../engine/text.ts';
import type { Finding, Prover } from './prover.ts';
import { type NeededFact, needsIn } from './reliance.ts';

function variablesSetBy(story: Story, scene: Scene): string[] {
  return Object.keys(questionOf(story, scene)?.sets ?? {});
}

/** Whether every way to such a scene passes an input that sets this variable. */
function setsBefore(story: Story, book: Book, variable: string, isGoal: (scene: Scene) => unknown): boolean {
  const reached = new Set(targetScenes(book.start));
  for (const id of reached) {
    const scene = findScene(story, id);
    if (scene && isGoal(scene)) return false;
    if (!scene || variablesSetBy(story, scene).includes(variable)) continue;
    for (const target of scenesAfter(story, scene)) reached.add(target);
  }
  return true;
}

/** For a memory, the variables that the inherited books are sure to lend, as facts. */
export function inheritedFacts({ story, book }: Flow): (memory: Memory) => string[] {
  const { endings = [], scenes = [] } = book.opensAfter ?? {};
  const inheritedBooks = (book.inherits ?? []).flatMap((id) => lookUp(story.books, id) ?? []);
  const lent = inheritedBooks.map((source) => {
    const names = scenesOf(story, source.id).flatMap((scene) => variablesSetBy(story, scene));
    const before = (isGoal: (scene: Scene) => unknown): string[] =>
      names.filter((name) => setsBefore(story, source, name, isGoal));
    // With no finished run, it lends only if nothing but its own scenes can have opened this book.
    const isOpener = scenes.length > 0 && [...scenes, ...endings].every((id) => story.scenes[id]?.book === source.id);
    return {
      id: source.id,
      ifFinished: before(({ ending }) => ending),
      otherwise: isOpener ? before(({ id }) => scenes.includes(id)) : [],
    };
  });
  return ({ lastEndings }) =>
    lent
      .flatMap(({ id, ifFinished, otherwise }) =>
        lastEndings.some((last) => story.scenes[last]?.book === id) ? ifFinished : otherwise,
      )
      .map((name) => `{${name}}`);
}

/** For each point, a bit for each variable that is set however a play comes there. It clears most needs at a stroke. */
function surelySet({ flow, starts }: Prover, variables: number[]): Map<FlowPoint, bigint> {
  const bits = new Map(variables.map((variable, index) => [variable, 1n << BigInt(index)]));
  const bitsOf = (set: number[]): bigint => set.reduce((sum, variable) => sum | (bits.get(variable) ?? 0n), 0n);
  const atStart = bitsOf(variables.filter((variable) => starts.every(({ values }) => values[variable])));
  const sure = new Map([[flow.start.point, atStart]]);
  const waiting = new Set(sure.keys());
  for (const point of waiting) {
    waiting.delete(point);
    for (const { to, changes } of point.onward) {
      const arriving = (sure.get(point) ?? 0n) | bitsOf(changes.map(({ variable }) => variable));
      const known = (sure.get(to) ?? arriving) & arriving;
      if (known === sure.get(to)) continue;
      sure.set(to, known);
      waiting.add(to);
    }
  }
  return sure;
}

type Claim = Site & { field: string; message: string };

function contradictionsIn({ book, sets, variables }: Flow, { lines, ways }: SceneFlow): Claim[] {
  const claim = (site: Site, condition: Condition | undefined, field: string, message: string): Claim[] =>
    condition ? [{ point: site.point, states: sets.and(site.states, variables.where(condition)), field, message }] : [];
  const means = (line: Line, condition: Condition): boolean =>
    partsOf(condition).some(({ knows = [] }) =>
      knows.some((fact) => line.relies?.includes(fact) || line.introduces?.includes(fact)),
    );
  const unless = 'This is read while its "unless" holds.';
  return [
    ...lines.flatMap((site) => {
      const field = `lines[${site.line.id}]`;
      const said = (book.contradicts ?? []).flatMap(({ words, if: condition }) => {
        const word = words.find((it) => holdsWord(fillText(site.line.text, { variables: {} }), [it]));
        const message = `"${word}" contradicts what the reader knows by now.`;
        return word && !means(site.line, condition) ? claim(site, condition, field, message) : [];
      });
      return [...claim(site, site.line.unless, `${field}.unless`, unless), ...said];
    }),
    ...ways.flatMap((site) => claim(site, site.way.unless, `${site.way.field}.unless`, unless)),
  ];
}

/** Gathers the checks, whose variables must exist before a prover is made, and returns the function that makes them. */
export function continuityChecks(flow: Flow): (prover: Prover) => Finding[] {
  const { sets, variables } = flow;
  const scenes = [...flow.scenes.values()];
  const needs = scenes.map(needsIn(flow));
  const contradictions = scenes.flatMap((scene) => contradictionsIn(flow, scene));
  const facts = [...new Set(needs.flat().map(({ fact }) => fact))];
  const factVariables = facts.map((fact) => variables.held('knows', fact));

  return (prover) => {
    const sure = surelySet(prover, factVariables);
    const bits = new Map(facts.map((fact, index) => [fact, 1n << BigInt(index)]));
    const breakOf = ({ fact, field, how, point, states }: NeededFact): Finding[] => {
      if ((sure.get(point) ?? -1n) & (bits.get(fact) ?? 0n)) return [];
      const unknown = sets.and(states, variables.where({ not: { knows: [fact] } }));
      const isTyped = fact.startsWith('{');
      const message = isTyped ? `${fact} is used before it is typed.` : `"${fact}" ${how} before being introduced.`;
      return prover.fault({ point, states: unknown }, { field, message });
    };
    // A scene's first break for each fact is enough.
    const breaks = needs.flatMap((inScene) => {
      const found = new Map<string, Finding[]>();
      for (const need of inScene) if (!found.get(need.fact)?.length) found.set(need.fact, breakOf(need));
      return [...found.values()].flat();
    });
    return [
      ...breaks,
      ...contradictions.flatMap(({ field, message, ...site }) => prover.fault(site, { field, message })),
    ];
  };
}
