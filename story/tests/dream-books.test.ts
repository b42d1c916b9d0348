import { describe, expect, test } from 'vitest';
import { routeByIds } from '../../src/compiler/routes/routes.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { playMove } from '../../src/engine/play.ts';
import { startRun } from '../../src/engine/run.ts';
import { beginBook } from '../../src/engine/step.ts';
import { scenesOf } from '../../src/engine/story.ts';

const { story } = loadStory();

/** Where these answers lead. It throws at one that is closed. */
function play(book, ...answers) {
  const endings = ['endingLuna', 'endingWakes'];
  const start = beginBook(story.books[book], { seenEndings: endings, lastEndings: endings }).state;
  const moves = routeByIds(story, start, answers.join(' ').split(' '));
  return moves.reduce((run, move) => playMove(story, run, move), startRun(story, '', start)).entry;
}

test.each(['lost-dreamer', 'seventh-star'])('%s quotes the typed power, with no punctuation against it', (book) => {
  const uses = JSON.stringify(scenesOf(story, book)).match(/.{2}\{(power|wand)\}.{2}/g);
  expect(uses.filter((use) => !/^ [“‘]\{power\}[”’] $/.test(use))).toEqual([]);
});

describe('The Lost Dreamer', () => {
  const dream = (...answers) => play('lost-dreamer', ...answers);
  const search = (ledger, margin) =>
    `${ledger} ldCopyCard ldToLodge ${margin} ldLeaveLodge ldToJars ldCastAtJar ldToLostProperty ldDig ` +
    'ldCrossOutSparrow ldToLodge ldWindClock ldListenOn ldAskWhose ldToInfirmary ldOpenUmbrella ldCatchBreath ldTakeHand';
  const kind = search('ldAskLunas', 'ldTraceForLuna');
  const careless = search('ldPeek', 'ldTryGrammar');
  const counts = 'ldSlipper ldVisitor ldTellComfort ldPortersGuess ldChart ldWaitForIt ldSawIt';

  test('a near miss at the fourth count costs nothing', () => {
    const { scene, counters } = dream(kind, 'ldThirdTime ldSlipper ldVisitor ldTellTruth ldPortersGuess ldTestimony');
    expect([scene, counters.strain]).toEqual(['ldCountFour', 0]);
  });

  test.each(['ldMatronsCard', 'ldGamesCard'])('%s is a rival answer at the third count, and costs a mistake', (id) => {
    const { scene, counters } = dream(kind, 'ldThirdTime ldSlipper ldVisitor ldTellTruth', id);
    expect([scene, counters.strain]).toEqual(['ldCountThree', 1]);
  });

  test('Bond buys back a mistake', () => {
    const twiceWrong = `ldThirdTime ldBadge ldRibbon ${counts}`;
    expect(dream(kind, twiceWrong, 'ldJustGo ldCarryHer').scene).toBe('endingFades');
    expect(dream(kind, twiceWrong, 'ldCallLuna ldCarryHer ldAskReader').scene).toBe('endingWakes');
    expect(() => dream(careless, twiceWrong, 'ldCallLuna')).toThrow('"ldCallLuna" is not open');
  });

  test('Shadow closes one safe way up the stair, and Friends opens the other', () => {
    expect(dream(kind, 'ldThirdTime', counts, 'ldJustGo ldMendStair').scene).toBe('ldCheckout');
    expect(() => dream(careless, 'ldThirdTime', counts, 'ldJustGo ldMendStair')).toThrow('"ldMendStair" is not open');
    expect(() => dream(careless, 'ldThirdTime', counts, 'ldJustGo ldCountSteps')).toThrow('"ldCountSteps" is not open');
    expect(dream(careless, 'ldShowSorry', counts.replace('Comfort', 'Truth'), 'ldJustGo ldCountSteps').scene).toBe(
      'ldCheckout',
    );
  });
});

describe('The Seventh Star', () => {
  const night = (...answers) => play('seventh-star', ...answers);
  const toOffice = (mira) =>
    `ssExactWords ssAskIfLate ssMindIt ssTellAll ${mira} ssInOrder ssShowNotebook ssSearchCoat ssOtherSleeve ` +
    'ssCoatToOffice ssFoundOut';
  const toDoor = 'ssSitDown ssSayAfraid ssLetHimKeep ssOfferCompany ssAskAfter ssGiveLetter ssWholeNight';
  const inside = 'ssCassianStands ssGoTogether ssReadRibbon ssWorkItOut ssOfferPower';

  test.each([
    ['ssAskBoy', inside],
    ['ssAskWhy', `ssGoUpHimself ${inside}`],
    ['ssThreaten', `ssLunaFetches ${inside}`],
  ])('the true conclusion can follow %s, even without the workbench', (question, finale) => {
    expect(night(toOffice('ssTakeMap'), question, toDoor, finale).scene).toBe('endingSeventhStar');
  });

  test('Mira guards the keyhole only if she was asked to come', () => {
    expect(night(toOffice('ssNeedMira'), 'ssAskBoy', toDoor, 'ssMiraStands').scene).toBe('ssTelling');
    expect(() => night(toOffice('ssTakeMap'), 'ssAskBoy', toDoor, 'ssMiraStands')).toThrow(
      '"ssMiraStands" is not open',
    );
  });
});
