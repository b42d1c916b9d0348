/** Every route through the first book, for a reader who opens no aside and passes every puzzle by. */
import { loadStory } from '../../../src/compiler/story/load.ts';
import { contentsOf } from '../../../src/engine/interactions/questions.ts';
import { readingOf } from '../../../src/engine/reading.ts';
import { answerIn, beginBook, readScene } from '../../../src/engine/step.ts';
import { scenesOf } from '../../../src/engine/story.ts';
import { exitsFrom } from '../../../src/systems/testing/runs.ts';

export const { story } = loadStory();
export const scenes = scenesOf(story, 'main');
export const climaxes = scenes.filter((scene) => scene.chapter.includes('Starfall Eve'));

function passingPuzzles(entry) {
  const reading = readingOf(story, entry);
  if (reading.question?.kind !== 'offer') return entry;
  return passingPuzzles(answerIn(entry, reading, { type: 'continue' }).entry);
}

function routesFrom(entered) {
  const entry = passingPuzzles(entered);
  const exits = exitsFrom(story, entry);
  if (exits.length === 0) return [[entry]];
  return exits.flatMap((exit) => routesFrom(exit.state).map((route) => [entry, ...route]));
}

/** Each route as the states in which its scenes are entered. */
export const routes = routesFrom(beginBook(story.books.main).state);
export const entries = [...new Set(routes.flat())];
export const entriesOf = (id) => entries.filter((state) => state.scene === id);
export const linesRead = (state) => readScene(story, state).map((beat) => beat.line);
export const textRead = (state) =>
  linesRead(state)
    .map((line) => line.text)
    .join('\n');
export const puzzlesIn = (scene) => contentsOf(story, scene).parts.filter((part) => part.offer);
