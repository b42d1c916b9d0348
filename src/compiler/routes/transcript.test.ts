import { expect, test } from 'vitest';
import { seeded } from '../../art/random.ts';
import { moveId } from '../../engine/interactions/question.ts';
import { beginBook } from '../../engine/step.ts';
import { choice, ending, fork, input, keepsake, option, scene, smallStory } from '../testing/small-story.ts';
import { longestRoute, randomRoute, routeByIds, toTheLastLine } from './routes.ts';
import { transcript } from './transcript.ts';

const story = smallStory(
  {
    start: scene({ lines: [{ speaker: 'ada', text: '“Well?”', evidence: ['note'] }], input: input('hall') }),
    hall: fork(
      choice('pace', 'hall'),
      choice('leave', 'out', { effects: { nerve: 1 } }),
      choice('read', 'library'),
      choice('fly', 'out', { needs: { luck: { atLeast: 1 } }, lacks: 'Luck.' }),
    ),
    library: scene({ nextScene: 'out' }),
    out: ending({ lines: ['So much for {power}.'] }),
  },
  { 'evidence.json': { note: keepsake() } },
);
const start = beginBook(story.books.tale).state;
const ids = (moves) => moves.flatMap((move) => moveId(move) ?? []);

test('shows speakers, finds, every option, the one taken and the totals', () => {
  const text = transcript(story, start, routeByIds(story, start, ['leave']), { power: '{nerve}' });
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'Ada: “Well?”',
      '    [Evidence: A thing. A note.]',
      '  > Choose leave. [leave]',
      '  - Choose fly. (closed: Luck.) [fly]',
      'So much for {nerve}.',
      '*** The end ***',
      '3 scenes, 7 words, nerve 1, luck 0',
    ]),
  );
});

test('text that the game would refuse is refused', () => {
  expect(() => transcript(story, start, routeByIds(story, start, []), { power: ' ' })).toThrow('blank');
});

test('a route by ids stops at the first decision left open', () => {
  expect(routeByIds(story, start, ['pace']).map((move) => move.type)).toEqual(['submit', 'choose']);
});

test('the longest route takes the detour but no idle loop', () => {
  expect(ids(longestRoute(story, start))).toEqual(['read']);
});

test('a seed repeats its random route, and seeds differ', () => {
  const routes = () => [...'abcdefgh'].map((seed) => ids(randomRoute(story, start, seeded(seed))).join());
  expect(routes()).toEqual(routes());
  expect(new Set(routes()).size).toBeGreaterThan(1);
});

test('an ending is read through its replies', () => {
  const asking = smallStory({
    start: ending({ lines: ['Well?', { reply: 'ask', options: [option('yes'), option('no')] }] }),
  });
  const entry = beginBook(asking.books.tale).state;
  expect(transcript(asking, entry, toTheLastLine(asking, entry, []))).toMatch(/> Say yes.*After yes.*The end/s);
});
