import { describe, expect, test } from 'vitest';
import { seeded } from '../../art/random.ts';
import { loadStory } from '../../compiler/story/load.ts';
import { choice, ending, fork, smallStory } from '../../compiler/testing/small-story.ts';
import { exitsFrom } from '../../systems/testing/runs.ts';
import { moveId } from '../interactions/question.ts';
import { beginBook } from '../step.ts';
import { booksInOrder, endingsOf } from '../story.ts';
import { hintsToward } from './hints.ts';
import { memoriesFor } from './memories.ts';

/** Keeps what the game keeps: the latest entry into each scene, and every choice ever taken. */
function newPlayer(story) {
  const checkpoints = {};
  const chosen = {};
  const play = (start, pick) => {
    for (let state = start; ; ) {
      checkpoints[state.scene] = { ...state, answers: [] };
      const exit = pick(exitsFrom(story, state), chosen[state.scene] ?? []);
      if (!exit) return;
      chosen[state.scene] = [
        ...(chosen[state.scene] ?? []),
        exit.state.answers.length > 0 ? moveId(exit.move) : exit.state.via,
      ];
      state = exit.state;
    }
  };
  const hints = {};
  const hint = (id, timersOn) => {
    hints[id] ??= hintsToward(story, id);
    return hints[id]({ checkpoints, chosen, timersOn });
  };
  return { checkpoints, play, hint };
}

describe('in a small story', () => {
  const story = smallStory({
    start: fork(choice('key', 'hall', { flags: ['key'] }), choice('bare', 'hall')),
    hall: fork(choice('up', 'door'), choice('ladder', 'door'), choice('out', 'home')),
    door: fork(choice('force', [{ if: { flag: 'key' }, scene: 'vault' }, { scene: 'home' }]), choice('leave', 'home')),
    vault: ending(),
    home: ending(),
  });
  const hintAfter = (...runs) => {
    const player = newPlayer(story);
    for (const run of runs) {
      player.play(beginBook(story.books.tale).state, (exits) =>
        exits.find(({ move }) => run.split(' ').includes(move.choice)),
      );
    }
    return player.hint('vault');
  };

  test('there is no hint before the book is begun', () => {
    expect(hintAfter()).toBeNull();
  });

  test('the nearest untaken choice is named', () => {
    expect(hintAfter('key up leave')).toBe('door');
    expect(hintAfter('key out')).toBe('hall');
  });

  test('a checkpoint from which the ending is out of reach is passed over', () => {
    expect(hintAfter('bare up leave')).toBe('start');
  });

  test('an untaken choice comes before a nearer one already taken', () => {
    expect(hintAfter('bare up force', 'key up leave')).toBe('hall');
  });

  test('choices taken in the wrong combination lead to the last point at which it can be put right', () => {
    expect(hintAfter('bare up force', 'key ladder leave')).toBe('door');
    expect(hintAfter('key ladder leave', 'bare up force')).toBe('start');
  });
});

test('a scene whose only untried way is its timeout is named only when that is on offer', () => {
  const timed = { ...fork(choice('run', 'home'), choice('wait', 'vault')), timeLimit: 5, timeoutChoiceId: 'wait' };
  const start = fork(choice('on', 'bridge'), choice('round', 'tunnel'));
  const story = smallStory({
    start,
    bridge: timed,
    tunnel: fork(choice('dig', 'vault')),
    vault: ending(),
    home: ending(),
  });
  const player = newPlayer(story);
  player.play(beginBook(story.books.tale).state, ([first]) => first);
  expect([player.hint('vault', false), player.hint('vault', true)]).toEqual(['bridge', 'start']);
});

describe('a player who only follows hints, and tries new choices first', () => {
  const { story } = loadStory();
  const MOST_HINTS = 400;

  test.each(booksInOrder(story))(
    'finds every ending of $title',
    (book) => {
      const random = seeded(book.id);
      const pick = (exits, taken) => {
        const fresh = exits.filter(({ move }) => !taken.includes(moveId(move)));
        return random.pick(fresh.length > 0 ? fresh : exits);
      };
      const { checkpoints, play, hint } = newPlayer(story);
      const missing = () => endingsOf(story, book.id).filter((id) => !checkpoints[id]);
      play(beginBook(book, memoriesFor(story, book, [])[0]).state, pick);
      for (let asked = 0; missing().length > 0 && asked < MOST_HINTS; asked++)
        play(checkpoints[hint(missing()[0])], pick);
      expect(missing()).toEqual([]);
    },
    120_000,
  );
});
