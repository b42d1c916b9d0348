import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenesOf } from '../../src/engine/explore-conditions.ts';
import { routeTo } from '../../src/engine/explore-route.ts';
import { proveStory } from './prove.ts';
import { everyState, randomBook } from './testing/random-story.ts';
import { compiledStory } from './testing/small-story.ts';

const RUNS = { seed: 7, numRuns: 200 };

/** Each place at fault, with the length of the shortest route that shows it. */
function bruteForce(story) {
  const faults = {};
  const reached = new Set();
  for (const { state, depth, beats, moves } of everyState(story)) {
    const at = (field) => `${state.scene} ${field}`;
    for (const field of [
      '',
      ...beats.map(({ line }) => `lines[${line.id}]`),
      ...moves.map((move) => `choices[${move.choice}]`),
    ]) {
      reached.add(at(field));
    }
    if (moves.length === 0 && !story.scenes[state.scene].ending) faults[at('choices')] ??= depth;
    for (const fact of ['secret', 'rumor']) {
      const early = beats.find((beat) => beat.line.relies?.includes(fact) && !beat.state.known.includes(fact));
      if (early) faults[at(`lines[${early.line.id}].relies`)] ??= depth;
    }
  }
  for (const { id, lines, choices = [] } of scenesOf(story, 'sequel')) {
    const fields = reached.has(`${id} `)
      ? [...lines.map((it) => `lines[${it.id}]`), ...choices.map((it) => `choices[${it.id}]`)]
      : [''];
    for (const field of fields) if (!reached.has(`${id} ${field}`)) faults[`${id} ${field}`] = null;
  }
  return faults;
}

test('merged exploration finds what brute force finds, by routes as short', () => {
  const agrees = fc.property(randomBook, (files) => {
    const compiled = compiledStory(...files);
    const found = proveStory(compiled, { only: 'sequel' }).problems.map(({ scene, field = '', route }) => [
      `${scene} ${field}`,
      route ? route.split('→').length - 1 : null,
    ]);
    expect(Object.fromEntries(found)).toEqual(bruteForce(compiled.story));
  });
  fc.assert(agrees, RUNS);
}, 60_000);

test('the way into a scene is as short as any that brute force finds', () => {
  const agrees = fc.property(randomBook, (files) => {
    const { story } = compiledStory(...files);
    const states = everyState(story);
    for (const { id } of scenesOf(story, 'sequel')) {
      expect(routeTo(story, id)?.moves.length).toBe(states.find(({ state }) => state.scene === id)?.depth);
    }
  });
  fc.assert(agrees, RUNS);
}, 60_000);
