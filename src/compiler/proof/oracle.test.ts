import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routesIn } from '../../engine/analysis/route.ts';
import { contentsOf } from '../../engine/interactions/questions.ts';
import { scenesOf } from '../../engine/story.ts';
import { everyState, randomBook } from '../testing/random-story.ts';
import { compiledStory } from '../testing/small-story.ts';
import { proveStory } from './prove.ts';

const RUNS = { seed: 7, numRuns: 200 };

/** Each place at fault, with the length of the shortest route that shows it. */
function bruteForce(story, states) {
  const faults = {};
  const early = {};
  const reached = new Set();
  for (const { state, depth, beats, moves, question } of states) {
    const at = (field) => `${state.scene} ${field}`;
    for (const field of [
      '',
      ...beats.flatMap(({ line, asides }) =>
        [line.id, ...asides.map(({ aside }) => aside)].map((id) => `lines[${id}]`),
      ),
      ...moves.map((move) => `${question.field}[${move.choice}]`),
    ]) {
      reached.add(at(field));
    }
    if (moves.length === 0 && !story.scenes[state.scene].ending) faults[at('choices')] ??= depth;
    for (const { line, state, returns } of beats) {
      if (!returns && line.relies?.some((fact) => !state.known.includes(fact))) early[at(line.id)] ??= depth;
    }
  }
  for (const scene of scenesOf(story, 'sequel')) {
    const { id } = scene;
    const { lines, ways } = contentsOf(story, scene);
    const fields = reached.has(`${id} `)
      ? [...lines.map((it) => `lines[${it.id}]`), ...ways.map((it) => it.field)]
      : [''];
    for (const field of fields) if (!reached.has(`${id} ${field}`)) faults[`${id} ${field}`] = null;
    // A scene's first break for each fact is reported, and its asides come last.
    const inAside = (line) => Number(scene.lines.some((part) => part.aside && part.lines.includes(line)));
    for (const fact of ['secret', 'rumor']) {
      const [line] = lines
        .filter((it) => it.relies?.includes(fact) && `${id} ${it.id}` in early)
        .sort((a, b) => inAside(a) - inAside(b));
      if (line) faults[`${id} lines[${line.id}].relies`] = early[`${id} ${line.id}`];
    }
  }
  return faults;
}

test('the proof finds what brute force finds, and the way into each scene, by routes as short', () => {
  const agrees = fc.property(randomBook, (files) => {
    const compiled = compiledStory(...files);
    const { story } = compiled;
    const states = everyState(story);
    const found = proveStory(compiled, { only: 'sequel' }).problems.map(({ scene, field = '', route }) => [
      `${scene} ${field}`,
      route ? route.split('→').length - 1 : null,
    ]);
    expect(Object.fromEntries(found)).toEqual(bruteForce(story, states));
    const routeTo = routesIn(story, story.books.sequel);
    for (const { id } of scenesOf(story, 'sequel')) {
      const nearest = states.find(({ state }) => state.scene === id);
      expect(routeTo(id)?.run.past.length).toBe(nearest?.depth);
    }
  });
  fc.assert(agrees, RUNS);
});
