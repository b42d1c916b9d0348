import { expect, test } from 'vitest';
import { standingsIn } from '../../engine/board.ts';
import { movesFrom } from '../../engine/play.ts';
import { pageOf } from '../../engine/run.ts';
import { fillText, withPluralsOf } from '../../engine/text.ts';
import { runAfter } from '../../systems/testing/runs.ts';
import { book, choice, ending, fork, proofOf, scene, smallStory, storyFiles } from '../testing/small-story.ts';
import { compileStory } from './compile.ts';

const room = fork(choice('back', 'start'));
const HUB = {
  // biome-ignore lint/suspicious/noThenProperty: it is the story format's field
  start: scene({ choices: ['a', 'b', 'c'].map((id) => choice(id, id)), hub: { pick: 2, then: 'end' } }),
  a: room,
  b: room,
  c: room,
  end: ending(),
};
const withBook = (rest) => ({ 'tale/book.json': book(rest) });
const messagesOf = (scenes, more) => compileStory(storyFiles(scenes, more)).problems.map(({ message }) => message);

test('a hub offers each choice once, counts down, and is passed when its picks are used', () => {
  const board = withBook({ board: [{ id: 'left', label: 'Left', picksLeft: ['start'] }] });
  const story = smallStory(HUB, board);
  const after = (...answers) => runAfter(story, answers).entry;
  expect(movesFrom(story, after('b', 'back')).map((move) => move.choice)).toEqual(['a', 'c']);
  expect(after('b', 'back', 'a', 'back').scene).toBe('end');
  const left = [after(), after('b'), after('b', 'back', 'a', 'back')].map((it) => standingsIn(story, 'tale', it));
  expect(left.map(([standing]) => standing?.texts)).toEqual([['2'], ['1'], undefined]);
  expect(proofOf(HUB, board).problems).toEqual([]);
});

test('a line that comes once may set and move counters, which later text shows', () => {
  const lines = [
    { text: 'First.', once: true, set: { nerve: 4 }, effects: { nerve: 1 } },
    { text: '{nerve} and {luck, plural, =0 {no luck} one {# chance} other {# chances}}.' },
  ];
  const start = scene({ lines, choices: [choice('again', 'start', { effects: { luck: 1 } }), choice('out', 'end')] });
  const story = smallStory({ start, end: ending() });
  const read = (...answers) =>
    pageOf(story, runAfter(story, answers, 2)).beats.map(({ line, state }) => fillText(line.text, state));
  expect([read(), read('again'), read('again', 'again')]).toEqual([
    ['First.', '5 and no luck.'],
    ['5 and 1 chance.'],
    ['5 and 2 chances.'],
  ]);
});

test('a translated plural follows its own language', () => {
  const text = withPluralsOf('pl', '{n, plural, one {kot} few {koty} other {kotów}}');
  expect([1, 3, 5].map((n) => fillText(text, { variables: {}, counters: { n } }))).toEqual(['kot', 'koty', 'kotów']);
});

test('a named condition may use another, but not itself', () => {
  const scenes = {
    start: fork(choice('up', 'hall', { flags: ['up'] }), choice('down', 'hall')),
    hall: fork(choice('jump', 'end', { if: { holds: 'high' } }), choice('stay', 'end')),
    end: ending(),
  };
  const story = smallStory(scenes, withBook({ conditions: { high: { holds: 'up' }, up: { flag: 'up' } } }));
  expect(['up', 'down'].map((id) => movesFrom(story, runAfter(story, [id]).entry).length)).toEqual([2, 1]);
  const looping = withBook({ conditions: { high: { holds: 'up' }, up: { not: { holds: 'high' } } } });
  expect(messagesOf(scenes, looping)).toEqual(['"high" depends on itself.']);
  expect(messagesOf(scenes, withBook({ conditions: { hihg: {} } }))[0]).toMatch(/"high" is not a named condition/);
});

test('a counter needs only a label', () => {
  expect(messagesOf({ start: ending() }, withBook({ counters: { nerve: { label: 'Nerve' } } }))).toEqual([]);
});
