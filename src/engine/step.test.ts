import { describe, expect, test } from 'vitest';
import { book, choice, ending, input, keepsake, scene, smallStory } from '../compiler/testing/small-story.ts';
import { shownWays } from './interactions/question.ts';
import { questionOf } from './interactions/questions.ts';
import { beginBook, legalMoves, readScene, step } from './step.ts';

const story = smallStory(
  {
    start: scene({
      lines: [
        { if: { not: { knows: 'secret' } }, lines: [{ introduces: ['secret'] }, 'Told.'], else: ['Known.'] },
        { if: { knows: 'secret' }, items: ['lamp'] },
        { if: { flag: 'lit' } },
      ],
      timeLimit: 5,
      timeoutChoiceId: 'wait',
      choices: [
        choice('light', [{ if: { nerve: { atLeast: 2 }, flag: 'lit' }, scene: 'naming' }, { scene: 'end' }], {
          effects: { nerve: 2 },
          flags: ['lit'],
          spends: ['lamp'],
        }),
        choice('hidden', 'end', { if: { flag: 'lit' } }),
        choice('closed', 'end', { needs: { flag: 'lit' }, lacks: 'Light.' }),
        choice('wait', [{ if: { flag: 'lit' }, scene: 'end' }]),
      ],
    }),
    naming: scene({ input: input('trial', { derive: { wand: '{power} wand' } }) }),
    trial: scene({
      present: {
        prompt: 'Show it.',
        answers: [{ accepts: ['note'], nextScene: 'end' }],
        otherwise: { effects: { luck: -1 }, nextScene: 'walk' },
      },
    }),
    walk: scene({ nextScene: 'end' }),
    end: ending(),
  },
  {
    'tale/book.json': book({ knows: ['ada'] }),
    'items.json': { lamp: keepsake() },
    'evidence.json': { note: keepsake(), shoe: keepsake() },
  },
);
const start = beginBook(story.books.tale).state;
const read = readScene(story, start).at(-1).state;
const at = (id, rest = {}) => ({ ...start, scene: id, ...rest });
const choose = (id) => ({ type: 'choose', choice: id });

test('a book begins with its counters at zero and its own knowledge', () => {
  expect(start).toMatchObject({ scene: 'start', counters: { nerve: 0, luck: 0 }, known: ['ada'], via: null });
});

test('a block is tested once, and a line sees what the lines before it gave', () => {
  const lineIds = (state) => readScene(story, state).map((beat) => beat.line.id);
  expect(lineIds(start)).toEqual(['l0', 'l1', 'l3']);
  expect(lineIds(read)).toEqual(['l2', 'l3']);
  expect(readScene(story, start).map((beat) => beat.state.items)).toEqual([[], [], ['lamp']]);
});

describe('choices', () => {
  test('closed ones are shown, and waiting only with timers off', () => {
    const shown = (timersOn) =>
      shownWays(questionOf(story, story.scenes.start), read, timersOn).map(({ way, open }) => [way.id, open].join());
    expect(shown(true)).toEqual(['light,true', 'closed,false']);
    expect(shown(false)).toEqual(['light,true', 'closed,false', 'wait,true']);
    expect(legalMoves(questionOf(story, story.scenes.start), read, '')).toEqual([choose('light'), choose('wait')]);
  });

  test('take effect before their target is picked, and leave the old state alone', () => {
    const before = structuredClone(read);
    expect(step(story, read, choose('light')).state).toMatchObject({
      scene: 'naming',
      from: 'start',
      via: 'light',
      counters: { nerve: 2 },
      items: [],
      visited: ['start'],
    });
    expect(read).toEqual(before);
  });
});

test('typing sets the variable and those derived from it', () => {
  const { state } = step(story, at('naming'), { type: 'submit', text: ' {wand} ' });
  expect(state.variables).toEqual({ power: '{wand}', wand: '{wand} wand' });
});

test('evidence gets its answer, or else the cost', () => {
  const show = (evidence) =>
    step(story, at('trial', { evidence: ['note', 'shoe'] }), { type: 'present', evidence }).state;
  expect(show('note')).toMatchObject({ scene: 'end', via: 'note', counters: { luck: 0 } });
  expect(show('shoe')).toMatchObject({ scene: 'walk', via: 'shoe', counters: { luck: -1 } });
});

test('going on forgets the choice before', () => {
  expect(step(story, at('walk', { via: 'shoe' }), { type: 'continue' }).state).toMatchObject({
    scene: 'end',
    via: null,
  });
});

test.each([
  ['start', choose('hidden'), 'notOffered'],
  ['start', choose('closed'), 'closed'],
  ['start', choose('wait'), 'noTarget'],
  ['start', { type: 'continue' }, 'notOffered'],
  ['naming', { type: 'submit', text: ' ' }, 'blank'],
  ['naming', { type: 'submit', text: 'thirteen long' }, 'tooLong'],
  ['trial', { type: 'present', evidence: 'note' }, 'notOffered'],
  ['end', choose('light'), 'notOffered'],
])('in %s, %j is refused as %s', (id, move, refusal) => {
  expect(step(story, at(id), move)).toEqual({ refusal });
});
