import { describe, expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { contentsOf } from '../../src/engine/interactions/questions.ts';
import { allThings } from '../../src/engine/interactions/search.ts';

const { story } = loadStory();
const thingsOf = (name) => allThings(story.cases[`mm${name}`].places.flatMap((place) => place.things));
const linesOf = (scene) => contentsOf(story, story.scenes[scene]).lines;

describe.each([
  ['Egg', 1, 'Cassian'],
  ['Bell', 1, 'Garrow'],
  ['Step', 2, 'Mira'],
  ['Marks', 2, 'Pell'],
])('the search for mm%s', (name, places, culprit) => {
  const things = thingsOf(name);

  test('has eight things or more, some inside others, each described', () => {
    expect(story.cases[`mm${name}`].places).toHaveLength(places);
    expect(things.filter((thing) => !thing.if).length).toBeGreaterThanOrEqual(8);
    expect(things.some((thing) => thing.action && !thing.if)).toBe(true);
    expect(things.filter((thing) => !story.evidence[thing.evidence].description)).toEqual([]);
  });

  test('gives each kind of power its own clue, which does not name the culprit', () => {
    const powers = things.filter((thing) => thing.if);
    expect(powers.flatMap((thing) => thing.if.flag).sort()).toEqual(['makes', 'mends', 'moves', 'shows']);
    for (const { evidence } of powers) {
      const { name: title, note, description } = story.evidence[evidence];
      expect(`${title} ${note} ${description}`).not.toContain(culprit);
    }
  });
});

describe.each([
  ['Bell', 2, /stripe|bootlace|wisps/i],
  ['Step', 3, /run of yellow wax|streak|lumps/i],
  ['Marks', 4, /325|split|diamonds|forty-seven/i],
])('the sentence for mm%s', (name, week, detail) => {
  test('has seven words or more for every blank', () => {
    const { blanks } = story.scenes[`mm${name}Sentence`].sentence;
    expect(Object.keys(blanks).filter((blank) => blanks[blank].words.length < 7)).toEqual([]);
  });

  test('turns on details that are in the pictures and in no text before it', () => {
    const clues = Object.values(story.evidence).filter((clue) => clue.case === `mm${name}`);
    const afternoons = ['Luna', 'Mira', 'Cassian', 'Pell', 'Week'].map((friend) => `mm${friend}${week}`);
    const told = [
      ...clues.flatMap((clue) => [clue.name, clue.note]),
      ...[`mm${name}`, ...afternoons].flatMap(linesOf).map((line) => line.text),
    ];
    expect(clues.filter((clue) => detail.test(clue.description ?? '')).length).toBeGreaterThanOrEqual(3);
    expect(told.filter((text) => detail.test(text))).toEqual([]);
  });
});
