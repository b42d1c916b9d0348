import { describe, expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { holds } from '../../src/engine/conditions.ts';
import { contentsOf } from '../../src/engine/interactions/questions.ts';
import { allThings } from '../../src/engine/interactions/search.ts';
import { EMPTY_STATE } from '../../src/engine/state.ts';

const { story } = loadStory();
const WEEKS = ['Egg', 'Bell', 'Step', 'Marks', 'Glass', 'Kettle'];
const thingsOf = (id) => allThings(story.cases[id].places.flatMap((place) => place.things));
const targetFor = (branches, state) => branches.find((branch) => holds(branch.if, { ...EMPTY_STATE, ...state })).scene;

function sentencesIn(id) {
  const scene = story.scenes[id];
  return [scene, ...contentsOf(story, scene).parts].flatMap((part) => part.sentence ?? []);
}

describe.each([
  ['mmGlass', ['mmGlass', 'mmLuna5', 'mmMira5', 'mmCassian5', 'mmPell5'], 'mmGlassSentence', /horseshoe|rings of/i],
  ['mmKettleCase', ['mmVisit', 'mmKettle', 'mmWeek6'], 'mmKettleSentence', /six-sided|penny|reflects/i],
  ['mmSeventh', ['mmWeek7', 'mmLuna7', 'mmSweep'], 'mmEve', /acorns|violet|June/i],
])('%s', (id, before, solvedIn, detail) => {
  test('has two places, with eight things or more and some inside others', () => {
    const things = thingsOf(id).filter((thing) => !thing.if);
    expect(story.cases[id].places).toHaveLength(2);
    expect(things.length).toBeGreaterThanOrEqual(8);
    expect(things.some((thing) => thing.action)).toBe(true);
  });

  test('has a panel and a sentence, with seven words or more for every blank', () => {
    const sentences = sentencesIn(solvedIn);
    expect(sentences.map((sentence) => Boolean(sentence.panel)).sort()).toEqual([false, true]);
    const sizes = sentences.flatMap(({ blanks }) => Object.values(blanks).map(({ words }) => words.length));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(7);
  });

  test('turns on details that are in the pictures and in no text before it', () => {
    const clues = Object.values(story.evidence).filter((clue) => clue.case === id);
    const told = [
      ...clues.flatMap((clue) => [clue.name, clue.note]),
      ...before.flatMap((scene) => contentsOf(story, story.scenes[scene]).lines).map((line) => line.text),
    ];
    expect(clues.filter((clue) => detail.test(clue.description ?? '')).length).toBeGreaterThanOrEqual(3);
    expect(told.filter((text) => detail.test(text))).toEqual([]);
  });
});

test.each(WEEKS)('the search for the %s holds its scrap, which the whole note quotes', (week) => {
  const scrap = `mmScrap${week}`;
  expect(thingsOf(week === 'Kettle' ? 'mmKettleCase' : `mm${week}`).map((thing) => thing.evidence)).toContain(scrap);
  const whole = story.evidence.mmWholeNote.writing;
  const key = week.toLowerCase();
  expect(story.evidence[scrap].writing).toEqual({ upper: whole[`${key}Upper`], lower: whole[`${key}Lower`] });
});

describe('the ending follows from the term', () => {
  const FLAGS = {
    owned: ['Gone', 'Back', 'Owned'],
    cruel: ['Gone', 'Back', 'Owned', 'Cruel'],
    told: ['Gone', 'Back', 'Told'],
    lied: ['Gone', 'Back', 'Lied'],
    left: ['Gone', 'Left'],
    late: ['Gone', 'Left', 'Back', 'Late'],
  };

  test.each([
    ['owned owned owned owned owned owned', [], 'Active'],
    ['owned owned owned owned owned owned', ['hearingLost'], 'Regretted'],
    ['owned owned told owned owned owned', [], 'Corrections'],
    ['left left owned owned owned owned', [], 'Corrections'],
    ['left left owned owned owned owned', ['stayedSeated'], 'Regretted'],
    ['owned owned owned left owned owned', [], 'Corrections'],
    ['owned cruel cruel cruel cruel cruel', [], 'TenFeet'],
    ['told told told owned owned owned', [], 'TenFeet'],
    ['left left left owned owned owned', [], 'Regretted'],
    ['late left left owned owned owned', [], 'Corrections'],
    ['lied lied lied owned owned owned', [], 'Cart'],
    ['lied lied lied owned owned owned', ['recanted'], 'Corrections'],
  ])('%s %j', (term, hearing, ending) => {
    const flags = term.split(' ').flatMap((how, week) => FLAGS[how].map((flag) => WEEKS[week].toLowerCase() + flag));
    const state = { flags: [...flags, ...hearing] };
    expect(targetFor(story.scenes.mmMinutes.nextScene, state)).toBe(`mmEnding${ending}`);
  });
});

test.each([2, 3, 4, 5, 6])('an old case that is reopened in week %i returns to that week', (week) => {
  const flags = [2, 3, 4, 5, 6].filter((begun) => begun <= week).map((begun) => `week${begun}`);
  expect(targetFor(story.scenes.mmReopenDone.nextScene, { flags })).toBe(`mmWeek${week}`);
});
