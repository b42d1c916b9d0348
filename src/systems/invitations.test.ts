import { describe, expect, test } from 'vitest';
import { book, choice, ending, fork, scene, sequel } from '../compiler/testing/small-story.ts';
import { isBookOpen } from '../engine/story.ts';
import { leaveFor, openBook, restartBook } from './commands.ts';
import { booksOfferedOn, laterStartOn, takeLaterStart } from './invitations.ts';
import { begin, give, openTab, playThrough, readOnward, whereIs } from './testing/player.ts';
import { TO, taleWith } from './testing/tale.ts';

const opensAfter = { scenes: ['hall'], hint: 'Name a power.', offer: 'Now open.' };
const story = taleWith(
  {
    start: scene({
      cast: ['ada'],
      lines: [
        'It begins.',
        { aside: 'mat', person: 'ada', label: 'Lift the mat', lines: [{ text: 'A key.', evidence: ['key'] }] },
        'A door.',
      ],
      choices: [choice('knock', 'naming'), choice('enter', 'naming', { effects: { luck: 1 } })],
    }),
  },
  {
    'tale/book.json': book({ magic: 'power', laterStart: { scene: 'hall', label: 'Go to the hall' } }),
    ...sequel({ again: fork(choice('stop', 'over')), over: ending() }, { opensAfter }),
  },
);
const placeOf = (game) => game.reader.place.value;

describe('a book that opens at a scene', () => {
  test('is offered at the end of that scene, and begins with the power named last', async () => {
    const game = await openTab({ story });
    begin(game, ['enter']);
    expect(isBookOpen(story.books.sequel, game.unlocks.value)).toBe(false);
    give(game, ['fire']);
    expect(isBookOpen(story.books.sequel, game.unlocks.value)).toBe(true);
    expect(booksOfferedOn(game, placeOf(game))).toEqual([]);
    readOnward(game);
    expect(booksOfferedOn(game, placeOf(game))).toEqual([story.books.sequel]);
    openBook(game, 'sequel');
    expect(placeOf(game).state).toMatchObject({ variables: { power: 'fire' }, memory: { lastEndings: [] } });
    expect(game.saves.resumable('tale').run.steps.at(-1).scene).toBe('hall');
  });

  test('prefers the power named last to that of a finished run', async () => {
    const game = await openTab({ story });
    playThrough(game, TO.won);
    playThrough(game, ['enter', 'mud']);
    leaveFor(game, 'menu');
    openBook(game, 'sequel');
    expect(placeOf(game).state).toMatchObject({ variables: { power: 'mud' }, memory: { lastEndings: ['won'] } });
  });
});

describe('the later start', () => {
  test('is not offered until the book has been finished', async () => {
    const game = await openTab({ story });
    begin(game);
    expect(laterStartOn(game, placeOf(game))).toBeUndefined();
  });

  test('gives the run that playing the opening as before would give', async () => {
    const game = await openTab({ story });
    const playOpening = () => {
      game.reader.move({ type: 'look', aside: 'mat' });
      give(game, TO.hall);
    };
    begin(game);
    readOnward(game);
    playOpening();
    give(game, ['dare', 'run']);
    readOnward(game);

    restartBook(game);
    expect(whereIs(game)).toMatch(/^start\//);
    expect(laterStartOn(game, placeOf(game))).toEqual({ label: 'Go to the hall', power: 'fire' });
    takeLaterStart(game);
    const { entry, past } = placeOf(game).run;
    expect(entry).toMatchObject({
      scene: 'hall',
      evidence: ['key'],
      counters: { luck: 1 },
      variables: { power: 'fire' },
    });
    expect(laterStartOn(game, placeOf(game))).toBeUndefined();

    restartBook(game);
    readOnward(game);
    playOpening();
    expect(placeOf(game).run.entry).toEqual(entry);
    expect(past.map((it) => it.scene)).toEqual(['start', 'naming']);
  });
});
