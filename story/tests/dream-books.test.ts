import { describe, expect, test } from 'vitest';
import { seeded } from '../../src/art/random.ts';
import { randomRoute, routeByIds } from '../../src/compiler/routes/routes.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { playMove } from '../../src/engine/play.ts';
import { startRun } from '../../src/engine/run.ts';
import { beginBook, readScene } from '../../src/engine/step.ts';
import { scenesOf } from '../../src/engine/story.ts';

const { story } = loadStory();

function startOf(book, ...more) {
  const endings = ['endingLuna', 'endingWakes', ...more];
  return beginBook(story.books[book], { seenEndings: endings, lastEndings: endings }).state;
}

/** Where these answers lead. It throws at one that is closed. */
function play(book, ...answers) {
  const start = startOf(book);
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
    'ldCrossOutSparrow ldToLodge ldWindClock ldListenOn ldAskWhose ldToInfirmary ldOpenUmbrella ldCatchBreath ldTakeHand ' +
    'tagsMice+ldButton clockWinder clockNever+ldWallClock whyContent+ldEnvelope';
  const kind = search('ldAskLunas', 'ldTraceForLuna');
  const careless = search('ldPeek', 'ldTryGrammar');
  const counts = 'ldSlipper ldVisitor ldTellComfort ldPortersGuess ldChart ldWaitForIt ldSawIt ldSheWaited';

  test('a near miss at the fourth count costs nothing', () => {
    const { scene, counters } = dream(kind, 'ldThirdTime ldSlipper ldVisitor ldTellTruth ldPortersGuess ldTestimony');
    expect([scene, counters.strain]).toEqual(['ldCountFour', 0]);
    const nearMiss = story.scenes.ldCountFour.present.answers.find(({ accepts }) => accepts.includes('ldTestimony'));
    expect(nearMiss.isRight).toBe(false);
  });

  test('the moth names only what the player holds', () => {
    const named = { s876: 'ldSlipper', p9bv: 'ldVisitor', '7q8c': 'ldPortersGuess', hbzw: 'ldChart' };
    const begged = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const start = startOf('lost-dreamer');
      let run = startRun(story, '', start);
      for (const move of randomRoute(story, start, seeded(`${seed}`), seed % 2 === 0)) {
        if (run.entry.scene.startsWith('ldCount')) {
          const asked = ['ldHint', 'ldHintAgain', 'ldTell'].reduce(
            (before, aside) => playMove(story, before, { type: 'look', aside }) ?? before,
            run,
          );
          for (const { line, state } of readScene(story, asked.entry).filter(({ line }) => named[line.id])) {
            expect(state.evidence).toContain(named[line.id]);
            begged.add(line.id);
          }
        }
        run = playMove(story, run, move);
      }
    }
    expect(begged.size).toBeGreaterThan(0);
    // The later counts are seldom reached by chance. The way in asks for their answers.
    expect(() =>
      dream('ldAskLunas ldCopyCard ldToLostProperty ldLeaveDunes ldToInfirmary ldOpenUmbrella ldTakeHand'),
    ).toThrow('"ldTakeHand" is not open');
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
    expect(
      dream(
        careless,
        'ldShowSorry',
        counts.replace('Comfort', 'Truth').replace('Waited', 'Forgot'),
        'ldJustGo ldCountSteps',
      ).scene,
    ).toBe('ldCheckout');
  });
});

describe('The Seventh Star', () => {
  const night = (...answers) => play('seventh-star', ...answers);
  const toOffice = (mira) =>
    `ssExactWords ssAskIfLate ssMindIt ssTellAll ssForgotMira ${mira} ssInOrder ssShowNotebook ssSearchCoat ssOtherSleeve ` +
    'ssCoatToOffice ssFoundOut';
  const toDoor =
    'ssSitDown ssSayAfraid ssLetHimKeep ssOfferCompany troubleCass+ssSaidCassian mindLuna+ssSaidLuna othersSelf ' +
    'othersExam+ssCharts ssYouLetMeIn ssAskAfter ssGiveLetter ssWholeNight';
  const inside = 'ssCassianStands ssGoTogether ssReadRibbon ssTheyBlamed ssWorkItOut ssOfferPower';

  test.each([
    ['ssAskBoy', inside],
    ['ssAskWhy', `ssGoUpHimself ${inside}`],
    ['ssThreaten', `ssLunaFetches ${inside}`],
  ])('the true conclusion can follow %s, even without the workbench', (question, finale) => {
    expect(night(toOffice('ssTakeMap'), question, toDoor, finale).scene).toBe('endingSeventhStar');
  });

  test('the term of Mistakes Were Made is remembered, and left mended, only if it was played', () => {
    const loanAfter = (...endings) =>
      readScene(story, { ...startOf('seventh-star', ...endings), scene: 'ssLoan' })
        .map(({ line }) => line.text)
        .join();
    expect(loanAfter('mmEndingActive')).toContain('Whatever you mended stays mended');
    expect(loanAfter()).not.toContain('visiting day');
  });

  test('Mira guards the keyhole only if she was asked to come', () => {
    expect(night(toOffice('ssNeedMira'), 'ssAskBoy', toDoor, 'ssMiraStands').scene).toBe('ssTelling');
    expect(() => night(toOffice('ssTakeMap'), 'ssAskBoy', toDoor, 'ssMiraStands')).toThrow(
      '"ssMiraStands" is not open',
    );
  });
});
