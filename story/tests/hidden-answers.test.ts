/** The cases of Mistakes Were Made cannot be finished without looking, and its witnesses have something new to hide. */
import { describe, expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { contentsOf } from '../../src/engine/interactions/questions.ts';

const { story } = loadStory();
const partsOf = (id) => [story.scenes[id], ...contentsOf(story, story.scenes[id]).parts];

describe.each([
  ['mmBellSentence', ['who', 'when', 'where', 'part']],
  ['mmStepSentence', ['who', 'way', 'tool']],
  ['mmMarksSentence', ['who', 'pen', 'was', 'now', 'rag']],
  ['mmGlassSentence', ['who', 'what', 'where', 'pane']],
  ['mmKettleSentence', ['when', 'glass', 'part']],
  ['mmEve', ['who', 'when', 'what']],
])('the sentence of %s', (scene, pictured) => {
  const { blanks, truths, mistakes } = partsOf(scene)
    .flatMap((part) => part.sentence ?? [])
    .find(({ panel }) => !panel);

  test('has a fifth blank only among wide pictured ones, since "close" allows two wrong of five', () => {
    const wide = pictured.filter((blank) => blanks[blank].words.length >= 9);
    expect(Object.keys(blanks).length).toBeGreaterThanOrEqual(4);
    expect(Object.keys(blanks).length).toBeLessThanOrEqual(wide.length >= 2 ? 5 : 4);
  });

  test.each(pictured)('gives no reply that narrows [%s] to fewer than four words', (blank) => {
    const answered = mistakes.flatMap(({ words }) => (Object.keys(words).length === 1 ? (words[blank] ?? []) : []));
    const [right] = [truths[0].words[blank]].flat();
    const alike = blanks[blank].words.filter((word) => answered.includes(word) === answered.includes(right));
    expect(alike.length).toBeGreaterThanOrEqual(4);
  });
});

test.each([
  ['mmBellAfter', 'desk', 'mmBasket'],
  ['mmStepAfter', 'early', 'mmOwlBox'],
  ['mmMarksAfter', 'pen', 'mmGullPen'],
  ['mmGlassAfter', 'slipped', 'mmStone'],
  ['mmKettleAfter', 'bang', 'mmInsurerCard'],
  ['mmHearing', 'losses', 'mmOldNotice'],
  ['mmHearing', 'word', 'mmEveNotice'],
])('in %s, the round "%s" needs a press and then %s, and has a wrong answer that costs', (scene, id, decoy) => {
  const { statements } = partsOf(scene)
    .flatMap((part) => part.testimony?.rounds ?? [])
    .find((round) => round.id === id);
  const lie = statements.find(({ hits }) => hits?.some(({ accepts }) => accepts.includes(decoy)));
  const pressFlags = statements.flatMap(({ press }) => press.flatMap((line) => line.flags ?? []));
  expect(pressFlags).toEqual(expect.arrayContaining([lie.if.flag].flat()));
  expect(statements.filter((statement) => statement.hits && !statement.if)).toEqual([]);
  expect(lie.misses.some(({ free }) => !free)).toBe(true);
});

test.each([
  ['mmBellAfter', 'asleep', 'rule', 'mmSaidBellLuna'],
  ['mmStepAfter', 'seven', 'bed', 'mmChuteTop'],
  ['mmMarksAfter', 'spacing', 'harmless', 'mmWednesdays'],
])('in %s, the round "%s" gives way at "%s" to %s, with no press', (scene, id, said, clue) => {
  const statement = partsOf(scene)
    .flatMap((part) => part.testimony?.rounds ?? [])
    .find((round) => round.id === id)
    .statements.find((statement) => statement.id === said);
  expect(statement.if).toBeUndefined();
  expect(statement.hits.flatMap(({ accepts }) => accepts)).toContain(clue);
});
