import { describe, expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { contentsOf } from '../../src/engine/interactions/questions.ts';
import { afterReading, movesFrom } from '../../src/engine/play.ts';
import { beginBook, readScene, step } from '../../src/engine/step.ts';
import { scenesOf } from '../../src/engine/story.ts';

const { story } = loadStory();
const scenes = scenesOf(story, 'main');
const isEnding = (id) => story.scenes[id].ending !== undefined;

/** Every state in which a scene is entered by a reader who opens no aside. */
function entriesFrom(state) {
  const next = movesFrom(story, state).map((move) => step(story, afterReading(story, state), move).state);
  return [state, ...next.flatMap(entriesFrom)];
}

const entries = entriesFrom(beginBook(story.books.main).state);
const asidesIn = (scene) => contentsOf(story, scene).parts.filter((part) => part.aside);

describe('asides', () => {
  test.each(scenes.filter((scene) => !scene.ending))('$id offers two to four, however it is entered', ({ id }) => {
    const counts = entries
      .filter((state) => state.scene === id)
      .map((state) => new Set(readScene(story, state).flatMap((beat) => beat.asides)).size);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(2);
    expect(Math.max(...counts)).toBeLessThanOrEqual(4);
  });

  test('the first scene has three, and offers one by its second line', () => {
    expect(asidesIn(story.scenes[entries[0].scene])).toHaveLength(3);
    expect(readScene(story, entries[0])[1].asides).not.toEqual([]);
  });

  test('every piece of evidence can be put to someone in a climax', () => {
    const found = scenes.flatMap((scene) => contentsOf(story, scene).lines).flatMap((line) => line.evidence ?? []);
    const climaxes = scenes.filter((scene) => scene.chapter.includes('Starfall Eve'));
    const shown = climaxes.flatMap(asidesIn).flatMap((aside) => aside.shows ?? []);
    expect(new Set(shown)).toEqual(new Set(found));
  });
});

test('a choice says so exactly when it leads to an ending', () => {
  for (const { id, note, nextScene } of scenes.flatMap((scene) => scene.choices ?? [])) {
    expect(note.includes('leads to an ending'), id).toBe(isEnding(nextScene));
  }
});

test('what the player typed stands alone in its quotes, so a clause or its own punctuation cannot break a line', () => {
  const texts = scenes.flatMap((scene) => contentsOf(story, scene).lines).map((line) => line.text);
  const uses = texts.flatMap((text) => text.match(/.?.?\{(?:power|wand)\}.?.?/g) ?? []);
  expect(uses.length).toBeGreaterThan(15);
  expect(uses.filter((use) => !/^ [“‘]\{\w+\}[”’] $/.test(use))).toEqual([]);
});
