/** Whole terms of Mistakes Were Made, played by the real rules. */
import { expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { moveId } from '../../src/engine/interactions/question.ts';
import { exploringMoves, onwardMoves, playMove } from '../../src/engine/play.ts';
import { pageOf, progressOf, startRun } from '../../src/engine/run.ts';
import { beginBook } from '../../src/engine/step.ts';

const { story } = loadStory();

/** A player who examines all that `looks` allows, and takes the first of `likes` that is open, or else the first way. */
function playTerm(likes, looks = () => true) {
  let run = startRun(story, '', beginBook(story.books['mistakes-were-made']).state);
  let fullest = 0;
  for (;;) {
    const page = pageOf(story, run);
    if (page.scene.ending) return { ending: page.scene.id, flags: page.state.flags, fullest };
    fullest = Math.max(fullest, progressOf(story, page));
    const onward = onwardMoves(story, run.entry);
    const liked = likes.flatMap((like) => onward.filter((move) => like.test(`${page.scene.id} ${moveId(move)}`)));
    const look = exploringMoves(story, run.entry).find((move) => looks(moveId(move)));
    run = playMove(story, run, look ?? liked[0] ?? onward[0]);
  }
}

const GENTLE = [/ own$/, /mmAuntLetter|mmOwnHalf/, / stay$/];

test('the kind lie keeps Luna’s letter for her, and the truth exposes the whole note', () => {
  const spared = playTerm([...GENTLE, / spare$/, /mmTopOfNote/]);
  expect(spared.flags).toEqual(expect.arrayContaining(['seventhSolved', 'letterSpared', 'glassKind', 'kettleKind']));
  expect(spared.flags).not.toContain('noteRead');
  const told = playTerm([...GENTLE, / truth$/, /mmWholeNote/]);
  expect(told.flags).toEqual(expect.arrayContaining(['letterTold', 'noteRead']));
  expect(spared.ending).toBe(told.ending);
  expect(spared.fullest).toBeLessThan(100);
}, 60_000);

test('a player who found no scrap can still win the hearing', () => {
  const { flags } = playTerm([...GENTLE, /mmFriendLetter/], (id) => id !== 'lookScrap');
  expect(flags).toContain('noteRead');
  expect(flags).not.toContain('seventhSolved');
  expect(flags).not.toContain('hearingLost');
}, 60_000);

test('silence loses the term, unless the cases are reopened', () => {
  const silent = playTerm([/ keep$/]);
  expect(silent.ending).toBe('mmEndingRegretted');
  const sorry = playTerm([/ reopen$/, / keep$/]);
  const late = ['egg', 'bell', 'step', 'marks', 'glass', 'kettle'].map((name) => `${name}Late`);
  expect(sorry.flags).toEqual(expect.arrayContaining(late));
  expect(sorry.ending).toBe('mmEndingCorrections');
  expect(sorry.fullest).toBeLessThan(100);
}, 60_000);
