import { describe, expect, test } from 'vitest';
import { countWords } from '../../src/compiler/proof/prove.ts';
import { shownWays } from '../../src/engine/interactions/question.ts';
import { contentsOf, isLine } from '../../src/engine/interactions/questions.ts';
import { readingOf } from '../../src/engine/reading.ts';
import { readScene } from '../../src/engine/step.ts';
import outline from './fixtures/main-route.json';
import { entries, entriesOf, linesRead, routes, scenes, story, textRead } from './testing/main-routes.ts';

const COUNTERS = ['bond', 'enemies', 'friends', 'lunaTrust', 'shadow'];

/** Each route as its scenes and counters, worked out from the outline alone. */
function outlinedRoutes(scene, via, counters) {
  const { choices = [], input } = outline[scene];
  const stop = { scene, via, counters };
  const ways = input ? [{ id: null, effects: {}, nextScene: input.nextScene }] : choices;
  if (ways.length === 0) return [[stop]];
  return ways.flatMap(({ id, effects, nextScene }) => {
    const after = Object.fromEntries(COUNTERS.map((name) => [name, counters[name] + (effects[name] ?? 0)]));
    return outlinedRoutes(nextScene, id, after).map((route) => [stop, ...route]);
  });
}

describe('the outline', () => {
  test('has the same 27 scenes', () => {
    expect(scenes.map((scene) => scene.id).sort()).toEqual(Object.keys(outline).sort());
    expect(scenes).toHaveLength(27);
  });

  test.each(Object.entries(outline))('%s keeps its title, labels and order', (id, { choices, ...fixed }) => {
    const scene = story.scenes[id];
    expect(scene).toMatchObject(fixed);
    const wanted = (choices ?? []).map(({ id, label = expect.any(String) }) => [id, label, true]);
    for (const entry of entriesOf(id)) {
      const { question, state } = readingOf(story, entry);
      const offered = question?.waiting === 'choice' ? shownWays(question, state, true) : [];
      expect(offered.map(({ way, open }) => [way.id, way.label, open])).toEqual(wanted);
    }
  });

  test('all 347 routes pass the same scenes with the same counters', () => {
    const zeroes = Object.fromEntries(COUNTERS.map((name) => [name, 0]));
    const played = routes.map((route) => route.map(({ scene, via, counters }) => ({ scene, via, counters })));
    expect(played).toHaveLength(347);
    expect(played).toEqual(outlinedRoutes('introHouse', null, zeroes));
  });

  test('has no timers or items, hides two counters, and makes a wand of the power', () => {
    expect(scenes.filter((scene) => scene.timeLimit)).toEqual([]);
    expect(entries.flatMap((state) => state.items)).toEqual([]);
    expect(COUNTERS.filter((name) => story.books.main.counters[name].hidden)).toEqual(['enemies', 'lunaTrust']);
    expect(entriesOf('powerAnswers')[0].variables).toEqual({ power: 'Starlight', wand: 'Starlight wand' });
  });
});

describe('length', () => {
  test('11,000 words in all, and 2,500 on every route', () => {
    expect(countWords(scenes.flatMap((scene) => contentsOf(story, scene).lines))).toBeGreaterThanOrEqual(11_000);
    expect(Math.min(...routes.map((route) => countWords(route.flatMap(linesRead))))).toBeGreaterThanOrEqual(2500);
  });

  test.each(scenes)('$id is long enough however it is entered', ({ id, ending }) => {
    const asidesIn = (state) => [...new Set(readScene(story, state).flatMap((beat) => beat.asides))];
    const onOffer = (state) => [...linesRead(state), ...asidesIn(state).flatMap((it) => it.lines.filter(isLine))];
    const fewest = Math.min(...entriesOf(id).map((state) => countWords(onOffer(state))));
    expect(fewest).toBeGreaterThanOrEqual(ending ? 400 : 150);
  });
});

describe('the story remembers', () => {
  test('no two ways into a scene open with the same line', () => {
    const waysByOpening = new Map();
    for (const state of entries) {
      const opening = `${state.scene}: ${linesRead(state)[0].text}`;
      waysByOpening.set(opening, new Set(waysByOpening.get(opening)).add(`${state.from} ${state.via}`));
    }
    expect([...waysByOpening].filter(([, ways]) => ways.size > 1)).toEqual([]);
  });

  /** Whether a value that this counter really has in this scene would change what some reader gets. */
  const depends = (id, name) => {
    const values = [...new Set(entriesOf(id).map((state) => state.counters[name]))];
    const having = (state, value) => ({ ...state, counters: { ...state.counters, [name]: value } });
    return entriesOf(id).some((state) => values.some((value) => textRead(having(state, value)) !== textRead(state)));
  };

  test.each(COUNTERS)('%s changes something that is read', (name) => {
    expect(scenes.some(({ id }) => depends(id, name))).toBe(true);
  });

  test.each(scenes.filter((scene) => scene.ending))('$id has an epilogue that depends on the counters', ({ id }) => {
    expect(COUNTERS.some((name) => depends(id, name))).toBe(true);
  });
});
