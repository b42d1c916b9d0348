import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aside, choice, ending, keepsake, option, scene, smallStory } from '../compiler/testing/small-story.ts';
import { packRun, unpackRun } from '../systems/storage/packed-run.ts';
import { firstRun } from '../systems/testing/runs.ts';
import { hasTheWords, isClose } from './interactions/sentence.ts';
import { latestChanges, logOf } from './log.ts';
import { repairRun } from './repair.ts';
import { backOneAnswer, backOneLine, isFinished, makeMove, pageOf, readOn, readUpTo } from './run.ts';
import { legalMoves } from './step.ts';

const said = (id, rest) => ({ id, text: `${id}.`, ...rest });
const reply = {
  reply: 'ask',
  options: [
    option('bold', { effects: { nerve: 1 }, flags: ['bold'], lines: [said('boldly')] }),
    option('meek', { lines: [said('meekly')] }),
    option('lucky', { needs: { luck: { atLeast: 1 } }, lacks: 'Luck.' }),
  ],
};
const desk = aside('desk', { lines: [said('drawer', { evidence: ['note'], words: ['cat'] })] });
const sentence = {
  prompt: 'Who?',
  text: '[who] [did] [what].',
  blanks: {
    who: { label: 'Who', words: ['cook', 'cat', 'dog'] },
    did: { label: 'Did', words: ['ate', 'hid'] },
    what: { label: 'What', words: ['pie', 'hat'] },
  },
  truths: [{ id: 'told', words: { who: 'cat', did: 'ate', what: 'pie' }, nextScene: 'end' }],
  mistakes: [{ words: { who: 'dog' }, lines: [said('woof')] }],
  hints: ['One.', 'Two.', 'Three.'],
  leave: { effects: { luck: -1 }, nextScene: 'end' },
};
const WORDS = ['cook', 'dog', 'ate', 'hid', 'pie', 'hat'];
const HALL = [said('a'), desk, said('b'), reply, said('c', { if: { flag: 'bold' } }), said('d')];
const storyWith = (lines = HALL, scenes = {}) =>
  smallStory(
    {
      start: scene({ lines, choices: [choice('on', 'trial')] }),
      trial: scene({ lines: [said('t', { words: WORDS }), { ...desk, if: { not: { word: 'cat' } } }], sentence }),
      end: ending(),
      ...scenes,
    },
    {
      'evidence.json': { note: keepsake() },
      'words.json': Object.fromEntries([...WORDS, 'cat'].map((id) => [id, { text: id, kind: 'thing' }])),
    },
  );
const story = storyWith();

const choose = (id) => ({ type: 'choose', choice: id });
const look = { type: 'look', aside: 'desk' };
const say = (who, did, what) => ({ type: 'say', words: { who, did, what } });
const NEXT = 'next';
const turn = (run, act, told = story) =>
  act === NEXT ? readUpTo(told, run, run.lines.length + 1) : makeMove(told, run, act).run;
const after = (...acts) => acts.reduce((run, act) => turn(run, act), firstRun(story, 'tale'));
const page = (...acts) => pageOf(story, after(...acts));
const TO_TRIAL = [NEXT, choose('meek'), NEXT, choose('on')];

describe('a reply', () => {
  test('stops the scene, and then reads its own lines and rejoins', () => {
    expect(page(NEXT, NEXT)).toMatchObject({ atLastLine: true, atEnd: false, question: { waiting: 'choice' } });
    expect(after(NEXT, choose('bold'), NEXT, NEXT).lines).toEqual(['a', 'b', 'boldly', 'c', 'd']);
    expect(after(NEXT, choose('meek'), NEXT).lines).toEqual(['a', 'b', 'meekly', 'd']);
  });

  test('moves its counters at once, and only once', () => {
    expect(latestChanges(story, page(NEXT, choose('bold')))).toEqual([['nerve', 1]]);
    const again = turn(backOneLine(story, after(NEXT, choose('bold'))), choose('bold'));
    expect(pageOf(story, again).state.counters.nerve).toBe(1);
  });

  test('refuses a closed option, and any option before it is asked', () => {
    expect(makeMove(story, after(NEXT), choose('lucky'))).toEqual({ refusal: 'closed' });
    expect(makeMove(story, after(), choose('bold'))).toEqual({ refusal: 'notOffered' });
  });

  test('keeps an ending from being finished', () => {
    const told = storyWith(HALL, { start: ending({ lines: [said('a'), reply] }) });
    const run = firstRun(told, 'tale');
    expect([run, turn(run, choose('meek'), told)].map((it) => isFinished(pageOf(told, it)))).toEqual([false, true]);
  });
});

describe('an aside', () => {
  test('is read where it is opened, grants at once, and returns', () => {
    expect(page(look)).toMatchObject({ asides: [], state: { evidence: ['note'] } });
    expect(page(look, NEXT).beats.at(-1)).toMatchObject({
      line: { id: 'a' },
      returns: true,
      asides: [{ aside: 'desk' }],
    });
    expect(after(look, NEXT, NEXT).lines).toEqual(['a', 'drawer', 'a', 'b']);
  });

  test('leaves a question standing, to be answered after it', () => {
    expect([page(NEXT, look).question, page(NEXT, look, NEXT).question?.inline]).toEqual([null, 'ask']);
  });

  test('is withdrawn by its line, or by a change of setting', () => {
    for (const lines of [
      [{ ...desk, until: 'b' }, said('b')],
      [desk, said('b', { bg: 'room' })],
    ]) {
      const told = storyWith([said('a'), ...lines]);
      expect(pageOf(told, turn(firstRun(told, 'tale'), NEXT, told)).asides).toEqual([]);
    }
  });
});

describe('a sentence', () => {
  const ready = [...TO_TRIAL, look, NEXT];

  test('takes only words that are held, in every blank', () => {
    expect(hasTheWords(story.scenes.trial.sentence, page(...TO_TRIAL).state)).toBe(false);
    expect(makeMove(story, after(...TO_TRIAL), say('cat', 'ate', 'pie'))).toEqual({ refusal: 'blank' });
    expect(after(...ready, say('cat', 'ate', 'pie')).entry).toMatchObject({ scene: 'end', via: 'told' });
  });

  test('stands after a wrong filling, which is close or not', () => {
    const { lines } = after(...ready, say('dog', 'ate', 'pie'));
    expect(lines.at(-1)).toBe('woof');
    const { question, state } = page(...ready, say('cook', 'hid', 'hat'));
    expect(question.waiting).toBe('sentence');
    const verdicts = [say('cook', 'ate', 'pie'), say('cook', 'hid', 'pie')];
    expect(verdicts.map(({ words }) => isClose(story.scenes.trial.sentence, words, state))).toEqual([true, false]);
  });

  test('is told in the log with its tries, and keeps them when Back returns to it', () => {
    const tried = after(...ready, say('cook', 'hid', 'hat'));
    const solved = turn(tried, say('cat', 'ate', 'pie'));
    const [hall, trial] = logOf(story, solved);
    expect(hall.turns.map((it) => it.answer)).toEqual(['Say meek.']);
    expect([trial.turns.map((it) => it.answer), trial.answer]).toEqual([['Ask desk', 'Cook hid hat.'], 'Cat ate pie.']);
    expect(backOneLine(story, solved)).toEqual(tried);
    expect(backOneAnswer(story, tried)).toEqual(after(...ready));
  });
});

test('a sentence stands while an aside that was opened too early has still its word to give', () => {
  const key = aside('key', { lines: [said('turned', { flags: ['key'] })] });
  const locked = { ...desk, lines: [said('drawer'), said('opened', { if: { flag: 'key' }, words: ['cat'] })] };
  const start = scene({
    lines: [said('t', { words: WORDS }), locked, key],
    sentence: { ...sentence, leave: undefined },
  });
  const told = storyWith(HALL, { start });
  const acts = [look, NEXT, { type: 'look', aside: 'key' }, NEXT];
  const run = acts.reduce((it, act) => turn(it, act, told), firstRun(told, 'tale'));
  expect(pageOf(told, run).question.waiting).toBe('sentence');
});

test('whole scenes stop at the last chance to open an aside that grants, and Back retraces each stop', () => {
  const told = storyWith([said('a'), desk, said('b'), said('c', { bg: 'room' }), said('d')]);
  const stop = readOn(told, firstRun(told, 'tale'));
  const [passed, looked] = [NEXT, look].map((act) => readOn(told, turn(stop, act, told)));
  expect([stop, passed, looked].map(({ lines }) => lines.join(' '))).toEqual(['a b', 'a b c d', 'a b drawer b c d']);
  expect([passed, looked].map((run) => readOn(told, backOneAnswer(told, run)))).toEqual([stop, stop]);
  const idle = storyWith([said('a'), aside('view'), said('c', { bg: 'room' })]);
  expect(readOn(idle, firstRun(idle, 'tale')).lines).toEqual(['a', 'c']);
});

test('in any play, Back undoes a new line, and a save holds the run whole', () => {
  const playing = fc.property(fc.array(fc.nat(), { maxLength: 25 }), (picks) => {
    let run = firstRun(story, 'tale');
    for (const pick of picks) {
      const { question, state, asides, atLastLine } = pageOf(story, run);
      const acts = [...(atLastLine ? legalMoves(question, state, '') : [NEXT]), ...asides.map(() => look)];
      if (acts.length === 0) return;
      const next = turn(run, acts[pick % acts.length]);
      expect(backOneLine(story, next)).toEqual(run);
      expect(repairRun(story, unpackRun(JSON.parse(JSON.stringify(packRun(next))))).run).toEqual(next);
      run = next;
    }
  });
  fc.assert(playing, { seed: 11, numRuns: 100 });
});

describe('after a story edit', () => {
  const plain = storyWith([said('a'), said('b'), said('d')]);
  const savedAt = (count) => readUpTo(plain, firstRun(plain, 'tale'), count);

  test('a save before a new reply meets it, and one past it keeps its line and takes no option', () => {
    expect(pageOf(story, repairRun(story, savedAt(2)).run).question.inline).toBe('ask');
    const past = pageOf(story, repairRun(story, savedAt(3)).run);
    expect(past).toMatchObject({ run: { lines: ['a', 'b', 'd'] }, atEnd: true, state: { counters: { nerve: 0 } } });
  });

  test('Back and the log pass a reply that was added to an earlier scene', () => {
    const { run } = repairRun(story, turn(savedAt(3), choose('on'), plain));
    expect(logOf(story, run)[0]).toMatchObject({ answer: 'Choose on.', turns: [] });
    expect(backOneLine(story, run).lines).toEqual(['a', 'b', 'd']);
  });

  test('an answer to a reply that is gone is dropped, and an aside keeps what it gave though its line is gone', () => {
    const saved = after(look, NEXT, NEXT, choose('meek'), NEXT);
    const edited = storyWith([said('z'), desk, said('b'), said('d')]);
    expect(pageOf(edited, repairRun(edited, saved).run)).toMatchObject({
      run: { lines: ['z', 'drawer', 'z', 'b', 'd'] },
      state: { evidence: ['note'] },
    });
  });

  test('a wrong filling that has become true is taken back, and the tries after it are kept', () => {
    const saved = after(...TO_TRIAL, say('cook', 'hid', 'hat'), say('cook', 'ate', 'hat'));
    const truths = [...sentence.truths, { id: 'also', words: { who: 'cook', did: 'hid' }, nextScene: 'end' }];
    const trial = scene({ lines: [said('t', { words: WORDS })], sentence: { ...sentence, truths } });
    const { run } = repairRun(storyWith(HALL, { trial }), saved);
    expect(run.entry.answers.map(({ move }) => move)).toEqual([say('cook', 'ate', 'hat')]);
  });

  test('a branch with no fallback takes its last', () => {
    const start = scene({ nextScene: [{ if: { flag: 'renamed' }, scene: 'end' }] });
    const edited = storyWith(HALL, { start, attic: ending({ lines: [{ flags: ['renamed'] }] }) });
    expect(turn(firstRun(edited, 'tale'), { type: 'continue' }, edited).entry.scene).toBe('end');
  });
});
