import { describe, expect, test } from 'vitest';
import { transcript } from '../../compiler/routes/transcript.ts';
import { around, caseFiles, HOLDING_ALL, SENTENCE, said, TESTIMONY } from '../../compiler/testing/small-case.ts';
import { input, proofOf, smallStory } from '../../compiler/testing/small-story.ts';
import { packRun, unpackRun } from '../../systems/storage/packed-run.ts';
import { firstRun } from '../../systems/testing/runs.ts';
import { logOf } from '../log.ts';
import { playMove } from '../play.ts';
import { backOneLine, makeMove, pageOf, readUpTo } from '../run.ts';
import { placesInView } from './search.ts';
import { testimonyStateOf } from './testimony.ts';

function playing(...parts) {
  const story = smallStory(around(...parts), caseFiles());
  const run = (...moves) => {
    const played = moves.reduce((before, move) => playMove(story, before, move), firstRun(story, 'tale'));
    return readUpTo(story, played, Infinity);
  };
  return { story, run, page: (...moves) => pageOf(story, run(...moves)) };
}
const faultsOf = (parts, things) =>
  proofOf(around(...parts), caseFiles(things)).problems.map(({ field, message }) => `${field}: ${message}`);

const GO = { type: 'continue' };
const LEAVE = { type: 'leave' };
const OPEN = { type: 'open', puzzle: 'pie' };
const look = (aside) => ({ type: 'look', aside });
const say = (who) => ({ type: 'say', words: { who } });
const press = (statement) => ({ type: 'press', statement });
const challenge = (statement, evidence) => ({ type: 'challenge', statement, evidence });

describe('a search', () => {
  const { story, run, page } = playing({ ask: 'hunt', search: 'pie' }, { ask: 'pie', sentence: SENTENCE });

  test('gives a thing inside another only once its holder is found, and each thing once', () => {
    expect(makeMove(story, run(), look('crumb'))).toEqual({ refusal: 'notOffered' });
    expect(makeMove(story, run(look('dish')), look('dish'))).toEqual({ refusal: 'notOffered' });
    const { state } = page(look('dish'), look('crumb'));
    expect(state).toMatchObject({ evidence: ['dish', 'crumb'], words: ['dog', 'cat'] });
    expect([page(), page(look('dish'))].map((it) => placesInView(story, 'pie', it.state)[0].left)).toEqual([2, 1]);
  });

  test('goes on at the sentence, which is then won among the lines', () => {
    expect(page(GO).question.waiting).toBe('sentence');
    expect(run(GO, look('dish'), look('crumb'), say('cat')).lines).toEqual(['first', 'solved', 'last']);
  });

  test('counts toward the proof that a sentence can be won', () => {
    expect(faultsOf([{ ask: 'pie', sentence: SENTENCE }])).toEqual([]);
    const hidden = [{ id: 'dish', spot: 'table', evidence: 'dish', words: ['cat'], if: { luck: { atLeast: 1 } } }];
    expect(faultsOf([{ ask: 'pie', sentence: SENTENCE }], hidden)[0]).toMatch(
      /lines\[pie\].sentence: No true sentence/,
    );
  });
});

describe('an offered sentence', () => {
  const offer = { ask: 'pie', offer: 'Work it out', passed: [said('passed')], sentence: SENTENCE };
  const { story, run, page } = playing(HOLDING_ALL, offer);

  test('waits as a line does, and reading on passes it by', () => {
    expect(page().question).toMatchObject({ kind: 'offer', waiting: 'line' });
    expect(run(GO).lines).toEqual(['first', 'given', 'passed', 'last']);
  });

  test('is a sentence once opened, and is offered again when left', () => {
    expect([page(OPEN), page(OPEN, LEAVE)].map(({ question }) => question.kind)).toEqual(['sentence', 'offer']);
    expect(run(OPEN, LEAVE, OPEN, say('cat')).lines).toEqual(['first', 'given', 'solved', 'last']);
  });

  test('notes a wrong try or a hint, and stamps only the truth', () => {
    const flagsAfter = (...moves) => page(OPEN, ...moves, say('cat')).state.flags;
    expect([flagsAfter(), flagsAfter(say('dog')), flagsAfter({ type: 'hint' })]).toEqual([
      ['solved'],
      ['slipped', 'solved'],
      ['slipped', 'solved'],
    ]);
    const [{ turns }] = logOf(story, run(OPEN, say('dog'), say('cat')));
    expect(turns.map(({ answer, reaction }) => [answer, reaction.verdict])).toEqual([
      ['The dog ate the pie.', 'wrong'],
      ['The cat ate the pie.', 'true'],
    ]);
  });

  test('must be winnable, though it can be passed', () => {
    const unaided = { ...offer, sentence: { ...SENTENCE, case: undefined } };
    expect(faultsOf([unaided, HOLDING_ALL])[0]).toMatch(/No true sentence/);
    expect(faultsOf([HOLDING_ALL, unaided])).toEqual([]);
  });
});

test('a way on that is no truth is not stamped, and nothing is close to it', () => {
  const lie = { id: 'lie', words: { who: 'dog' }, isTrue: false };
  const { story, run } = playing(HOLDING_ALL, { ask: 'pie', sentence: { ...SENTENCE, truths: [lie] } });
  expect(makeMove(story, run(), say('dog')).reaction.verdict).toBeUndefined();
  expect(makeMove(story, run(), say('cat')).reaction.verdict).toBe('wrong');
});

describe('a testimony', () => {
  const talk = { ask: 'talk', testimony: TESTIMONY };
  const { story, run, page } = playing(HOLDING_ALL, talk);
  const standing = (...moves) => testimonyStateOf(story, page().question.spec, page(...moves).state);
  const TO_ROUND_TWO = [press('slept'), challenge('woke', 'crumb')];

  test('reads its statements once, and a new one when pressing brings it', () => {
    expect(run().lines.slice(2)).toEqual(['slept', 'dreamed']);
    expect(run(press('slept'), press('slept')).lines.slice(4)).toEqual(['pressed', 'woke', 'pressed']);
    expect(page().beats.at(-1).line.speaker).toBe('ada');
  });

  test('is won by a hit in each round, with the music silent under it', () => {
    expect(standing(...TO_ROUND_TWO)).toMatchObject({ roundNumber: 2, patienceLeft: 2 });
    const { beats, state } = page(...TO_ROUND_TWO, challenge('looked', 'dish'));
    expect(beats.slice(-3).map(({ line, isSilent }) => [line.id, isSilent])).toEqual([
      ['owned', true],
      ['won', undefined],
      ['last', undefined],
    ]);
    expect(state).toMatchObject({ flags: ['rattled', 'won'], counters: { nerve: 1 } });
  });

  test('is lost when patience runs out, which a free miss and a hint do not cost', () => {
    const wrong = challenge('dreamed', 'dish');
    expect(standing(challenge('slept', 'dish'), { type: 'hint' }, wrong)).toMatchObject({
      patienceLeft: 1,
      hints: ['One.'],
    });
    expect(run(wrong, wrong).lines.slice(-3)).toEqual(['wrong', 'lost', 'last']);
  });

  test('refuses a statement that has not been made', () => {
    expect(makeMove(story, run(), challenge('woke', 'crumb'))).toEqual({ refusal: 'notOffered' });
  });

  test('is saved, taken back and told like any other question', () => {
    const played = run(...TO_ROUND_TWO);
    expect(unpackRun(packRun(played))).toEqual(played);
    const atTheHit = readUpTo(story, played, played.lines.indexOf('caught') + 1);
    expect(backOneLine(story, atTheHit)).toEqual(run(press('slept')));
    const text = transcript(story, firstRun(story, 'tale').entry, TO_ROUND_TWO);
    expect(text).toContain('  > A crumb\n    It now reads: I caught.');
    expect(text).toContain('Testimony: Awake (patience 2)');
  });

  test('is proven winnable with what every route holds', () => {
    expect(faultsOf([HOLDING_ALL, talk])).toEqual([]);
    const gamble = {
      reply: 'take',
      options: [
        { id: 'both', label: 'Both', lines: [HOLDING_ALL] },
        { id: 'one', label: 'One', lines: [said('half', { evidence: ['crumb'] })] },
      ],
    };
    expect(faultsOf([gamble, talk])).toEqual([expect.stringMatching(/lines\[talk\].testimony: It cannot be won/)]);
  });
});

test('a text can be typed, and evidence presented for good, among the lines', () => {
  const present = { prompt: 'Show.', answers: [{ accepts: ['dish'], lines: [said('yes')] }], otherwise: {} };
  const { story, run, page } = playing(HOLDING_ALL, { ask: 'name', input: input() }, said('then'), {
    ask: 'show',
    present,
  });
  const moves = [
    { type: 'submit', text: 'fire' },
    { type: 'present', evidence: 'dish' },
  ];
  expect(page(...moves).state.variables).toEqual({ power: 'fire' });
  expect(backOneLine(story, readUpTo(story, run(...moves), 4))).toBeNull();
});
