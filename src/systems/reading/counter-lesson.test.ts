import { expect, test } from 'vitest';
import { make } from '../testing/mystery.ts';
import { begin, openTab } from '../testing/player.ts';
import { taleWith } from '../testing/tale.ts';

const story = taleWith();
story.books.tale.counters.nerve.up = 'You are braver.';

function dare(game) {
  begin(game);
  for (const move of [
    { type: 'choose', choice: 'enter' },
    { type: 'submit', text: 'fire' },
    { type: 'choose', choice: 'dare' },
  ]) {
    make(game, move);
  }
}

function takeLessons({ notices }) {
  const shown = notices.shown.value;
  for (const notice of shown) notices.withdraw(notice);
  return shown.filter(({ text }) => text === 'You are braver.').length;
}

test('a counter explains its first rise, and neither a second nor one after an ending', async () => {
  const game = await openTab({ story });
  game.notices.room = 9;
  dare(game);
  expect(takeLessons(game)).toBe(1);
  make(game, { type: 'choose', choice: 'run' });
  expect(takeLessons(game)).toBe(0);
  make(game);
  dare(game);
  expect(game.reader.place.value.state).toMatchObject({ counters: { nerve: 2 }, memory: { seenEndings: ['won'] } });
  expect(takeLessons(game)).toBe(0);
});
