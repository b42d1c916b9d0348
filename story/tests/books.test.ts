import { describe, expect, test } from 'vitest';
import { seeded } from '../../src/art/random.ts';
import { countWords, proveStory } from '../../src/compiler/proof/prove.ts';
import { randomRoute } from '../../src/compiler/routes/routes.ts';
import { describeProblem } from '../../src/compiler/story/compile.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { memoriesFor } from '../../src/engine/analysis/memories.ts';
import { routeTo } from '../../src/engine/analysis/route.ts';
import { partsOf } from '../../src/engine/conditions.ts';
import { contentsOf } from '../../src/engine/interactions/questions.ts';
import { playMove } from '../../src/engine/play.ts';
import { readingOf } from '../../src/engine/reading.ts';
import { startRun } from '../../src/engine/run.ts';
import { beginBook } from '../../src/engine/step.ts';
import { endingsOf, scenesOf, targetScenes } from '../../src/engine/story.ts';
import { exitsFrom } from '../../src/systems/testing/runs.ts';
import { framesOf } from '../../tools/art/storyboard-frames.ts';

const compiled = loadStory();
const { story } = compiled;
const linesOf = (scenes) => scenes.flatMap((scene) => contentsOf(story, scene).lines);
const lineConditions = (scene) => contentsOf(story, scene).parts.flatMap((part) => partsOf(part.if));
const choiceConditions = ({ choices = [] }) => choices.flatMap((it) => [it.if, it.needs].flatMap(partsOf));
const ownedBy = (book, table) => Object.values(table).filter((entry) => entry.book === book);

/** The entry into each scene of a seeded random run, with the answers given there. */
function randomRun(book, seed, curious) {
  const start = beginBook(book, memoriesFor(story, book, [])[0]).state;
  const moves = randomRoute(story, start, seeded(seed), curious);
  const { past, entry } = moves.reduce((run, move) => playMove(story, run, move), startRun(story, '', start));
  return [...past, entry];
}

test('every reference, painter and recording exists', () => {
  expect(compiled.problems.map(describeProblem)).toEqual([]);
});

test('the story is proven sound, with every ending reached', () => {
  const { problems, books } = proveStory(compiled);
  expect(problems.map(describeProblem)).toEqual([]);
  expect(books.map((book) => [book.book, book.endingsReached])).toEqual([
    ['main', 5],
    ['mistakes-were-made', 5],
    ['lost-dreamer', 3],
    ['seventh-star', 3],
  ]);
});

test('no ending closes on a picture for one line, in place of its own', () => {
  const endings = Object.values(story.scenes).filter(({ ending }) => ending);
  expect(endings.filter(({ lines }) => lines.at(-1).picture).map(({ id }) => id)).toEqual([]);
});

test('every sentence can be filled in 200 ways or more', () => {
  const waysToFill = ({ blanks }) => Object.values(blanks).reduce((product, { words }) => product * words.length, 1);
  const sentences = Object.values(story.scenes).filter((scene) => scene.sentence);
  expect(sentences.length).toBeGreaterThanOrEqual(4);
  expect(sentences.filter(({ sentence }) => waysToFill(sentence) < 200).map(({ id }) => id)).toEqual([]);
});

test.each(Object.values(story.books))('$title holds a shot for two to six lines, on the way to its endings', (book) => {
  const runs = endingsOf(story, book.id).map((ending) => routeTo(story, ending).run);
  const frames = runs.flatMap(({ past, entry }) => [...past, entry]).flatMap((entry) => framesOf(story, entry));
  const length = frames.length / frames.filter(({ isNew }) => isNew).length;
  expect(length).toBeGreaterThanOrEqual(2);
  expect(length).toBeLessThanOrEqual(6);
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
    const remembers = (id) => lineConditions(story.scenes[id]).some((part) => part.visited?.includes(id));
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

  /** Only strain, the ticket and the evidence bear on the outcome, so one state of each kind is enough. */
  const kindOf = (state) => `${state.scene} ${state.counters.strain} ${state.items} ${state.evidence.toSorted()}`;
  const chances = new Map();

  /** For someone who shows evidence at random, never twice to one question, and does all else perfectly. */
  function chanceByGuessing(state, tried = []) {
    if (story.scenes[state.scene].ending) return Number(state.scene === 'endingWakes');
    const key = `${kindOf(state)} ${state.answers.map(({ at }) => at)} ${tried.map((it) => it.split(' ')[0])}`;
    if (!chances.has(key)) {
      const isGuess = readingOf(story, state).question.waiting === 'evidence';
      const guess = ({ move }) => `${state.scene} ${move.evidence}`;
      const exits = exitsFrom(story, state).filter((exit) => !isGuess || !tried.includes(guess(exit)));
      const after = exits.map((exit) => chanceByGuessing(exit.state, isGuess ? [...tried, guess(exit)] : tried));
      chances.set(key, isGuess ? after.reduce((sum, chance) => sum + chance / exits.length, 0) : Math.max(...after));
    }
    return chances.get(key);
  }

  test('can be solved, but seldom by guessing, whatever is in the casebook', () => {
    const { past } = routeTo(story, 'endingWakes').run;
    const entries = [...past, ...Array.from({ length: 40 }, (_, seed) => randomRun(book, `${seed}`, seed % 2)).flat()];
    const starts = entries.filter(({ scene }) => scene === 'ldMemory').map((state) => ({ ...state, answers: [] }));
    const best = Math.max(...starts.map((state) => chanceByGuessing(state)));
    expect(best).toBeGreaterThan(0);
    expect(best).toBeLessThan(0.1);
  });
});

describe('The Seventh Star', () => {
  const scenes = scenesOf(story, 'seventh-star');

  test.each(['counters', 'flag', 'evidence'])('opens choices by %s', (kind) => {
    expect(scenes.flatMap(choiceConditions).some((part) => part[kind])).toBe(true);
  });

  test('recalls each of the main endings', () => {
    const conditions = scenes.flatMap(lineConditions);
    const recalled = conditions.flatMap((part) => [...(part.seenEnding ?? []), ...(part.lastEnding ?? [])]);
    expect(recalled).toEqual(expect.arrayContaining(endingsOf(story, 'main')));
  });

  test('rolls the credits at the true conclusion alone, and speaks of the typed power', () => {
    expect(scenes.filter((scene) => scene.ending?.credits).map((scene) => scene.id)).toEqual(['endingSeventhStar']);
    expect(linesOf(scenes).some((line) => line.text.includes('{power}'))).toBe(true);
  });
});
