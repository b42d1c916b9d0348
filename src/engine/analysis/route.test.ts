import { expect, test } from 'vitest';
import { loadStory } from '../../compiler/story/load.ts';
import {
  choice,
  ending,
  fork,
  input,
  scene,
  sequel,
  smallStory,
  TWO_ENDINGS,
} from '../../compiler/testing/small-story.ts';
import { playMove } from '../play.ts';
import { startRun } from '../run.ts';
import { beginBook } from '../step.ts';
import { isBookOpen } from '../story.ts';
import { routesIn, routeTo } from './route.ts';

const small = smallStory(
  {
    ...TWO_ENDINGS,
    start: scene({ input: input('pick', { maxLength: 4, derive: { wand: '{power} wand' } }) }),
    pick: TWO_ENDINGS.start,
  },
  sequel({
    again: fork(
      choice('train', 'again', { effects: { nerve: 1 } }),
      choice('dare', 'top', { if: { nerve: { atLeast: 2 }, lastEnding: 'lost' } }),
    ),
    top: ending(),
    island: ending(),
  }),
);

test('finds the memory, the sample text and the laps that a scene needs', () => {
  expect(routeTo(small, 'top')).toMatchObject({
    book: 'sequel',
    memory: { seenEndings: ['lost'], lastEndings: ['lost'] },
    variables: { power: 'Star', wand: 'Star wand' },
    moves: ['train', 'train', 'dare'].map((id) => ({ type: 'choose', choice: id })),
  });
});

test.each(['island', 'nowhere', 'constructor'])('there is no way into "%s"', (id) => {
  expect(routeTo(small, id)).toBeNull();
});

test('the way into a scene of the story really leads there', () => {
  const { story } = loadStory();
  const routes = new Map(Object.values(story.books).map((book) => [book.id, routesIn(story, book)]));
  for (const { id, book: home } of Object.values(story.scenes)) {
    const { book, memory, variables, moves } = routes.get(home)(id);
    const start = beginBook(story.books[book], memory, variables).state;
    expect(
      isBookOpen(story.books[book], {
        endings: memory.seenEndings,
        scenes: story.books[book].opensAfter?.scenes ?? [],
      }),
    ).toBe(true);
    expect(moves.reduce((run, move) => playMove(story, run, move), startRun(story, '', start)).entry.scene).toBe(id);
  }
});
