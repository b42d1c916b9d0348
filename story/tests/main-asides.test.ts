import { describe, expect, test } from 'vitest';
import { contentsOf } from '../../src/engine/interactions/questions.ts';
import { readScene } from '../../src/engine/step.ts';
import { climaxes, entries, entriesOf, puzzlesIn, scenes, story } from './testing/main-routes.ts';

const endings = scenes.filter((scene) => scene.ending).map(({ id }) => id);
const asidesIn = (scene) => contentsOf(story, scene).parts.filter((part) => part.aside);

describe('asides', () => {
  test.each(scenes.filter((scene) => !scene.ending))('$id offers two to four, however it is entered', ({ id }) => {
    const counts = entriesOf(id).map((state) => new Set(readScene(story, state).flatMap((beat) => beat.asides)).size);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(2);
    expect(Math.max(...counts)).toBeLessThanOrEqual(4);
  });

  test('the first scene has three, and offers one by its second line', () => {
    expect(asidesIn(story.scenes[entries[0].scene])).toHaveLength(3);
    expect(readScene(story, entries[0])[1].asides).not.toEqual([]);
  });

  test('every piece of evidence can be put to someone in a climax, or is among a puzzle’s clues', () => {
    const found = scenes.flatMap((scene) => contentsOf(story, scene).lines).flatMap((line) => line.evidence ?? []);
    const shown = climaxes.flatMap(asidesIn).flatMap((aside) => aside.shows ?? []);
    const cases = scenes.flatMap(puzzlesIn).flatMap(({ sentence, testimony }) => sentence?.case ?? testimony.cases);
    expect(found.filter((id) => !shown.includes(id) && !cases.includes(story.evidence[id].case))).toEqual([]);
  });
});

test.each(endings)('having seen %s changes the first scene, and gives a new question in a climax', (ending) => {
  const remembers = (part) => [part.if?.seenEnding].flat().includes(ending);
  expect(contentsOf(story, story.scenes[entries[0].scene]).lines.some(remembers)).toBe(true);
  expect(climaxes.flatMap(asidesIn).some(remembers)).toBe(true);
});

test('a choice is marked exactly when it leads to an ending', () => {
  for (const { id, mark, note, nextScene } of scenes.flatMap((scene) => scene.choices ?? [])) {
    expect(mark === 'ending', id).toBe(endings.includes(nextScene));
    expect(note, id).not.toContain('(');
  }
});

test('what the player typed stands alone in its quotes, so a clause or its own punctuation cannot break a line', () => {
  const texts = scenes.flatMap((scene) => contentsOf(story, scene).lines).map((line) => line.text);
  const uses = texts.flatMap((text) => text.match(/.?.?\{(?:power|wand)\}.?.?/g) ?? []);
  expect(uses.length).toBeGreaterThan(15);
  expect(uses.filter((use) => !/^ [“‘]\{\w+\}[”’] $/.test(use))).toEqual([]);
});
