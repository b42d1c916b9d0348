import { describe, expect, test } from 'vitest';
import { LOOKS } from '../../src/art/figures/looks.ts';
import { exitsFrom } from '../../src/engine/explore.ts';
import { choiceConditions, lineConditions, scenesOf } from '../../src/engine/explore-conditions.ts';
import { endingsOf } from '../../src/engine/explore-memory.ts';
import { searchIn } from '../../src/engine/explore-search.ts';
import { allLines, targetScenes } from '../../src/engine/story.ts';
import { describeProblem } from './compile.ts';
import { loadStory } from './load.ts';
import { countWords, proveStory } from './prove.ts';
import { stateGraph } from './state-graph.ts';
import { walk } from './walk.ts';

const compiled = loadStory();
const { story } = compiled;
const linesOf = (scenes) => scenes.flatMap((scene) => allLines(scene.lines));
const ownedBy = (book, table) => Object.values(table).filter((entry) => entry.book === book);
const SLOW = 60_000;

test('every reference, painter and recording exists', () => {
  expect(compiled.problems.map(describeProblem)).toEqual([]);
});

test(
  'the story is proven sound, with every ending reached',
  () => {
    const { problems, books } = proveStory(compiled);
    expect(problems.map(describeProblem)).toEqual([]);
    expect(books.slice(0, 3).map((book) => [book.book, book.endingsReached])).toEqual([
      ['main', 5],
      ['lost-dreamer', 3],
      ['seventh-star', 3],
    ]);
  },
  SLOW,
);

test('every figure has a look', () => {
  expect(Object.values(story.characters).filter(({ figure }) => figure && !LOOKS.has(figure))).toEqual([]);
});

test('every line is under 60 words', () => {
  expect(linesOf(Object.values(story.scenes)).filter((line) => countWords([line]) >= 60)).toEqual([]);
});

test('there are twenty achievements, and ten pieces of evidence in the main story', () => {
  expect(Object.keys(story.achievements).length).toBeGreaterThanOrEqual(20);
  expect(ownedBy('main', story.evidence).length).toBeGreaterThanOrEqual(10);
});

test.each([
  ['lost-dreamer', 16, 5500, endingsOf(story, 'main')],
  ['seventh-star', 12, 4500, ['endingWakes']],
])('%s has %i scenes and %i words, and opens when it should', (book, scenes, words, openers) => {
  expect(scenesOf(story, book).length).toBeGreaterThanOrEqual(scenes);
  expect(countWords(linesOf(scenesOf(story, book)))).toBeGreaterThanOrEqual(words);
  expect(story.books[book].opensAfter.endings.toSorted()).toEqual(openers.toSorted());
});

describe('The Lost Dreamer', () => {
  const book = story.books['lost-dreamer'];
  const scenes = scenesOf(story, book.id);

  test('uses the name signed in the ledger', () => {
    const { variable, maxLength } = scenes.find((scene) => scene.input).input;
    expect(maxLength).toBe(32);
    expect(linesOf(scenes).some((line) => line.text.includes(`{${variable}}`))).toBe(true);
  });

  test('has four items and six pieces of evidence', () => {
    expect(ownedBy(book.id, story.items).length).toBeGreaterThanOrEqual(4);
    expect(ownedBy(book.id, story.evidence).length).toBeGreaterThanOrEqual(6);
  });

  test('has three timed choices, each with a route of its own for waiting', () => {
    const timed = scenes.filter((scene) => scene.timeLimit);
    expect(timed.length).toBeGreaterThanOrEqual(3);
    for (const { choices, timeoutChoiceId } of timed) {
      const targets = (waits) =>
        choices.filter(({ id }) => (id === timeoutChoiceId) === waits).flatMap((it) => targetScenes(it.nextScene));
      expect(targets(false)).not.toEqual(expect.arrayContaining(targets(true)));
    }
  });

  test('has rooms that open in any order and change on return', () => {
    const { choices } = story.scenes.ldStacks;
    expect(choices.filter((choice) => !choice.if && !choice.needs).length).toBeGreaterThanOrEqual(3);
    const rooms = choices.map((choice) => targetScenes(choice.nextScene));
    const remembers = (id) =>
      lineConditions(story.scenes[id].lines, () => true).some((part) => part.visited?.includes(id));
    expect(rooms.filter((ids) => ids.length === 1 && !remembers(ids[0]))).toEqual([]);
  });

  test('makes every wrong answer cost something, with a reply of its own', () => {
    const questions = scenes.filter((scene) => scene.present);
    expect(questions.length).toBeGreaterThan(0);
    for (const { present } of questions) {
      expect(present.otherwise.effects.strain).toBeGreaterThan(0);
      expect(present.answers.map((answer) => answer.nextScene)).not.toContainEqual(present.otherwise.nextScene);
    }
  });

  /** For someone who shows evidence at random, never twice to one question, and makes every other choice perfectly. */
  function chanceByGuessing(state, tried = []) {
    const { ending, present } = story.scenes[state.scene];
    if (ending) return Number(state.scene === 'endingWakes');
    const guess = ({ move }) => `${state.scene} ${move.evidence}`;
    const exits = exitsFrom(story, state).filter((exit) => !present || !tried.includes(guess(exit)));
    const chances = exits.map((exit) => chanceByGuessing(exit.state, [...tried, guess(exit)]));
    return present ? chances.reduce((sum, chance) => sum + chance / exits.length, 0) : Math.max(...chances);
  }

  test(
    'can be solved, but seldom by guessing, whatever is in the casebook',
    () => {
      const entries = [...walk(stateGraph(story, book, 1))]
        .map((step) => step.visit.node.state)
        .filter((state) => state.scene === 'ldMemory');
      // Only strain, the ticket and the evidence bear on the outcome, so one entry of each kind is enough.
      const kinds = new Map(
        entries.map((state) => [`${state.counters.strain} ${state.items} ${state.evidence}`, state]),
      );
      const starts = [...kinds.values()].map((state) => ({ state }));
      expect(searchIn(story, book).shortest(starts, 'endingWakes')).toBeDefined();
      expect(Math.max(...starts.map(({ state }) => chanceByGuessing(state)))).toBeLessThan(0.1);
    },
    SLOW,
  );
});

describe('The Seventh Star', () => {
  const scenes = scenesOf(story, 'seventh-star');

  test.each(['counters', 'flag', 'evidence'])('opens choices by %s', (kind) => {
    expect(scenes.flatMap(choiceConditions).some((part) => part[kind])).toBe(true);
  });

  test('recalls each of the main endings', () => {
    const conditions = scenes.flatMap((scene) => lineConditions(scene.lines, () => true));
    const recalled = conditions.flatMap((part) => [...(part.seenEnding ?? []), ...(part.lastEnding ?? [])]);
    expect(recalled).toEqual(expect.arrayContaining(endingsOf(story, 'main')));
  });

  test('rolls the credits at the true conclusion alone, and speaks of the typed power', () => {
    expect(scenes.filter((scene) => scene.ending?.credits).map((scene) => scene.id)).toEqual(['endingSeventhStar']);
    expect(linesOf(scenes).some((line) => line.text.includes('{power}'))).toBe(true);
  });
});
