import { describe, expect, test } from 'vitest';
import { routeByIds } from '../../src/compiler/routes/routes.ts';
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
  const moves = routeByIds(story, start, answers.join(' ').split(/ +/));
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
    'tagsMice+ldButton clockWinder+ldWallClock whyContent+ldEnvelope';
  const kind = search('ldAskLunas', 'ldTraceForLuna');
  const careless = search('ldPeek', 'ldTryGrammar');
  const counts =
    'ldSlipper ldVisitor ldTellComfort ldPortersGuess ldChart ldHadItAllAlong ldWaitForIt ldSawIt ldSheWaited';

  test('a near miss at the fourth count costs nothing', () => {
    const { scene, counters } = dream(kind, 'ldThirdTime ldSlipper ldVisitor ldTellTruth ldPortersGuess ldTestimony');
    expect([scene, counters.strain]).toEqual(['ldCountFour', 0]);
    const nearMiss = story.scenes.ldCountFour.present.answers.find(({ accepts }) => accepts.includes('ldTestimony'));
    expect(nearMiss.isRight).toBe(false);
  });

  test('her hand cannot be taken without the proof that the counts ask for', () => {
    const early = 'ldAskLunas ldCopyCard ldToLostProperty ldLeaveDunes ldToInfirmary ldOpenUmbrella ldTakeHand';
    expect(() => dream(early)).toThrow('"ldTakeHand" is not open');
  });

  const byTheBackShelf = kind.replace(
    'ldCatchBreath',
    'ldSearchMore ldToJars ldLightBackShelf ldLeaveLunasJar ldToInfirmary ldOpenUmbrella',
  );
  test.each([
    ['The slipper', kind, '', 'ldSlipper'],
    ['The Sunday visitor', kind, 'ldSlipper', 'ldVisitor'],
    ['Shake out your umbrella', byTheBackShelf, 'ldSlipper', 'ldApology'],
    ['What the porter said', kind, 'ldSlipper ldVisitor ldTellTruth', 'ldPortersGuess'],
    ['The infirmary chart', kind, 'ldSlipper ldVisitor ldTellTruth ldPortersGuess', 'ldChart'],
  ])('the moth says "%s" to a player who searched nothing, and who holds it', (answer, route, shown, held) => {
    const entry = dream(route, `ldThirdTime ${shown} ldHint ldHintAgain ldTell`);
    const told = readScene(story, entry).findLast(({ line }) => line.speaker === 'archivist');
    expect(told.line.text).toContain(answer);
    expect(told.state.evidence).toContain(held);
  });

  test.each(['ldMatronsCard', 'ldGamesCard'])('%s is a rival answer at the third count, and costs a mistake', (id) => {
    const { scene, counters } = dream(kind, 'ldThirdTime ldSlipper ldVisitor ldTellTruth', id);
    expect([scene, counters.strain]).toEqual(['ldCountThree', 1]);
  });

  test('the games master’s green thumbs are a rival answer at the second count, and cost a mistake', () => {
    const { scene, counters } = dream(kind, 'ldThirdTime ldSlipper ldGamesCard');
    expect([scene, counters.strain]).toEqual(['ldCountTwo', 1]);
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
    `ssExactWords ssAskIfLate ssMoveThumb ssMindIt ssTellAll ssForgotMira ${mira} ssInOrder ssShowNotebook ssSearchCoat ssOtherSleeve ` +
    'ssCoatToOffice ssFoundOut';
  const toDoor =
    'ssSitDown ssSayAfraid ssLetHimKeep ssOfferCompany troubleCass+ssSaidCassian mindElara+ssList mindSure ' +
    'mindMice+ssMasks ssDidAllThat othersSelf+ssCharts ssYouLetMeIn ssAskAfter ssGiveLetter ssFaceLuna ssWholeNight';
  const inside =
    'ssCassianStands ssGoTogether ssReadRibbon ssTheyBlamed ssWorkItOut ssOfferPower ssSayIt ssHomeByOne ssLineUndone';

  test.each([
    ['ssAskBoy', inside],
    ['ssAskWhy', `ssGoUpHimself ${inside}`],
    ['ssThreaten', `ssLunaFetches ${inside}`],
  ])('the true conclusion can follow %s, even without the workbench', (question, finale) => {
    expect(night(toOffice('ssTakeMap'), question, toDoor, finale).scene).toBe('endingSeventhStar');
  });

  test('the term of Mistakes Were Made is remembered, and left mended, only if it was played', () => {
    const loanAfter = (...endings) => {
      const start = startOf('seventh-star', ...endings);
      const moves = routeByIds(story, start, ['ssExactWords', 'ssAskIfLate', 'ssMoveThumb']);
      const { entry } = moves.reduce((run, move) => playMove(story, run, move), startRun(story, '', start));
      return readScene(story, entry)
        .map(({ line }) => line.text)
        .join();
    };
    expect(loanAfter('mmEndingActive')).toContain('Whatever you mended stays mended');
    expect(loanAfter()).not.toContain('visiting day');
  });

  const toLucan = `${toOffice('ssTakeMap')} ssAskBoy ssSitDown ssSayAfraid ssLetHimKeep ssOfferCompany`;

  const toList = 'troubleCass+ssSaidCassian';
  const toExam = `${toList} mindElara+ssList mindSure mindMice+ssMasks ssDidAllThat`;
  test.each([
    ['', 'troubleCass+ssSaidCassian'],
    ['troubleSoup', 'troubleSweet+ssSaidCassian'],
    [toList, 'listSeen+ssPrints'],
    [toList, 'mindElara+ssList'],
    [toList, 'mindElara+ssPrints'],
    [toList, 'mindElara+ssStatement'],
    [toExam, 'othersSelf+ssCharts'],
    [toExam, 'othersSelf+ssLetter'],
    [toExam, 'othersSelf+ssSaidExam'],
  ])('after "%s", %s catches Lucan at once', (before, shown) => {
    const [id, evidence] = shown.split('+');
    const { rounds } = story.scenes.ssBoathouse.lines.find((part) => part.testimony).testimony;
    const { hits } = rounds.flatMap(({ statements }) => statements).find((statement) => statement.id === id);
    expect(hits.flatMap(({ accepts }) => accepts)).toContain(evidence);
    expect(night(toLucan, before, shown).scene).toBe('ssBoathouse');
  });

  test('losing to Lucan costs the letter, so that only his brother can stop him', () => {
    const lost = `${toLucan} troubleQuiet+ssList troubleSoup+ssList troubleCass+ssList troubleGone+ssList ssAskAfter`;
    expect(() => night(lost, 'ssGiveLetter')).toThrow('"ssGiveLetter" is not open');
    expect(night(lost, 'ssLetCassian').flags).toContain('ssLucanComes');
  });

  test('Lucan’s plan is learned from Lucan, and not at the loan', () => {
    const tellers = scenesOf(story, 'seventh-star').filter(({ lines }) =>
      JSON.stringify(lines).includes('never have been born'),
    );
    expect(tellers.map(({ id }) => id)).toEqual(['ssBoathouse']);
  });

  test('Mira guards the keyhole only if she was asked to come', () => {
    expect(night(toOffice('ssNeedMira'), 'ssAskBoy', toDoor, 'ssMiraStands').scene).toBe('ssTelling');
    expect(() => night(toOffice('ssTakeMap'), 'ssAskBoy', toDoor, 'ssMiraStands')).toThrow(
      '"ssMiraStands" is not open',
    );
  });
});
