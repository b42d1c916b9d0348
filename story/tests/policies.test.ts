import { describe, expect, test } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { moveId } from '../../src/engine/interactions/question.ts';
import { exploringMoves, onwardMoves, playMove } from '../../src/engine/play.ts';
import { readingOf } from '../../src/engine/reading.ts';
import { startRun } from '../../src/engine/run.ts';
import { beginBook } from '../../src/engine/step.ts';

const { story } = loadStory();
const ids = (text) => text.split(' ');

/**
 * For each book: the options that tell the truth, those that spare somebody, and the good outcomes (an ending, or a flag).
 * `judged` are the answers of a player who is honest but for these.
 */
const BOOKS = {
  'mistakes-were-made': {
    honest: ids('truth tell thenTell facts'),
    kind: ids('fib spare lie thenLie me'),
    good: ids('mmEndingActive owlsKept nollSpared letterSpared'),
  },
  'lost-dreamer': {
    honest: ids(
      'ldCrossOutSparrow ldAskWhose ldThirdTime ldTellTruth ldSheForgot ldItKeptYou ldCountSteps ldAskReader',
    ),
    kind: ids('ldAllowIt ldPoorThing ldTellComfort ldSheWaited ldItHelped ldCarryHer ldSwapPlaces'),
    judged: ids('ldSheWaited ldItHelped'),
    good: ids('endingWakes ldMotherSpared ldArchivistSpared'),
  },
  'seventh-star': {
    honest: ids(
      'ssExactWords ssTellAll ssForgotMira ssNeedMira ssShowNotebook ssReadItOut ssAskBoy ssSayAfraid ssMakeHimSay ' +
        'ssShowReport ssDidAllThat ssGiveLetter ssReadRibbon ssTheyBlamed ssOfferPower',
    ),
    kind: ids(
      'ssPeopleSay ssSpareHer ssTopOfList ssTakeMap ssSoothe ssShutDaybook ssOfCourse ssSayStay ssLetHimKeep ssGiveWord ' +
        'ssAbsolve ssGoAlone ssShesGotUs ssTakeThread',
    ),
    judged: ids('ssTopOfList ssShesGotUs'),
    good: ids('endingSeventhStar ssMiraSpared ssElaraSpared'),
  },
};
const MOST_MOVES = 3000;

/** The good outcomes of a player who finds every clue, solves every puzzle, and takes a favored option if one is open. */
function outcomes(book, favored) {
  const endings = ['endingLuna', 'endingWakes'];
  let run = startRun(story, '', beginBook(story.books[book], { seenEndings: endings, lastEndings: endings }).state);
  const taken = new Map();
  const keyOf = (move) => `${run.entry.scene} ${moveId(move)}`;
  const times = (move) => taken.get(keyOf(move)) ?? 0;
  for (let count = 0; count < MOST_MOVES; count++) {
    const { question, state } = readingOf(story, run.entry);
    if (!question) return BOOKS[book].good.filter((id) => id === state.scene || state.flags.includes(id));
    const onward = onwardMoves(story, run.entry).filter(({ type }) => type !== 'leave');
    // The first choice is the first of those taken least, so that a player who comes back to a room moves on.
    const [first] = onward.toSorted((a, b) => times(a) - times(b));
    const chosen = favored
      .map((id) => onward.find((move) => move.type === 'choose' && moveId(move) === id))
      .find(Boolean);
    const move = exploringMoves(story, run.entry)[0] ?? chosen ?? first;
    taken.set(keyOf(move), times(move) + 1);
    run = playMove(story, run, move);
  }
  throw new Error(`The player is still in "${run.entry.scene}".`);
}

describe.each(Object.entries(BOOKS))('in %s', (book, { honest, kind, judged, good }) => {
  test.each([
    ['is always honest', honest],
    ['is always kind', kind],
    ['always takes the first choice', []],
  ])('a player who %s misses a good outcome', (_, favored) => {
    expect(outcomes(book, favored).length).toBeLessThan(good.length);
  });

  test('kindness gains two things that honesty cannot', () => {
    const byHonesty = outcomes(book, honest);
    const byKindness = outcomes(book, judged ? [...judged, ...honest] : kind);
    expect(byKindness.filter((id) => !byHonesty.includes(id)).length).toBeGreaterThanOrEqual(2);
  });
});

test.each(['lost-dreamer', 'seventh-star'])(
  'in %s, a player who judges each case reaches every good outcome',
  (book) => {
    const { honest, judged, good } = BOOKS[book];
    expect(outcomes(book, [...judged, ...honest])).toEqual(good);
  },
);
