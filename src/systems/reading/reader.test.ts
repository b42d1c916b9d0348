import { describe, expect, test } from 'vitest';
import { loadSave } from '../commands.ts';
import { give, readOnward, reopen, tabAt, whereIs } from '../testing/player.ts';
import { TO } from '../testing/tale.ts';

test.each([
  ['slow', 6],
  ['normal', 13],
  ['fast', null],
])('at %s speed a line has typed this far after 200 ms: %s', async (textSpeed, revealed) => {
  const { reader, clock } = await tabAt(TO.bridge, { textSpeed });
  clock.step(200);
  expect(reader.typewriter.revealed.value).toBe(revealed);
});

test('reading on first finishes the line, then turns to the next, and never chooses', async () => {
  const game = await tabAt([]);
  const seen = Array.from({ length: 4 }, () => {
    game.reader.advance();
    return `${whereIs(game)} ${game.reader.waiting.value}`;
  });
  expect(seen).toEqual(['start/l0 line', 'start/l1 typing', 'start/l1 choice', 'start/l1 choice']);
});

test.each([
  [['enter'], 'input'],
  [TO.court, 'evidence'],
  [[...TO.court, 'key'], 'ending'],
])('after %j it waits for %s', async (answers, waiting) => {
  const game = await tabAt(answers);
  readOnward(game);
  expect(game.reader.waiting.value).toBe(waiting);
});

test('a choice cannot be made while its line is typing', async () => {
  const { reader } = await tabAt([]);
  reader.advance();
  reader.advance();
  expect(reader.move({ type: 'choose', choice: 'enter' })).toBe('notOffered');
});

test.each(['back', 'close'])('%s from a half-typed last line never shows the ending', async (command) => {
  const { reader } = await tabAt(TO.won);
  reader.advance();
  reader.advance();
  const seen = [];
  reader.waiting.subscribe((waiting) => seen.push(waiting));
  seen.length = 0;
  reader[command]();
  expect(seen).toEqual([command === 'back' ? 'line' : null]);
});

describe('Back', () => {
  test('after a load walks every line to the start, untyped, restoring the counters', async () => {
    const game = await reopen(await tabAt(TO.won));
    loadSave(game, game.saves.resumable());
    const seen = [];
    while (game.reader.canGoBack) {
      game.reader.back();
      seen.push(`${whereIs(game)} ${game.reader.place.value.state.counters.nerve} ${game.reader.waiting.value}`);
    }
    expect(seen).toEqual([
      'bridge/l1 2 choice',
      'bridge/l0 2 line',
      'hall/l3 0 choice',
      'hall/l1 0 line',
      'hall/l0 0 line',
      'naming/l0 0 input',
      'start/l1 0 choice',
      'start/l0 0 line',
    ]);
  });

  test.each(['normal', 'scene'])('stops at presented evidence at %s speed, also after a load', async (textSpeed) => {
    const game = await reopen(await tabAt([...TO.court, 'key'], { textSpeed }));
    loadSave(game, game.saves.resumable());
    game.reader.back();
    expect([game.reader.canGoBack, game.reader.place.value.scene.id]).toEqual([false, 'verdict']);
  });
});

test('whole scenes show at once, bringing only the lines that are new, and Back goes by scenes', async () => {
  const game = await tabAt(TO.hall);
  game.settings.change({ textSpeed: 'scene' });
  expect([whereIs(game), game.reader.waiting.value, game.reader.place.value.carried]).toEqual(['hall/l3', 'choice', 1]);
  give(game, ['dare']);
  expect(whereIs(game)).toBe('bridge/l1');
  game.reader.back();
  expect(whereIs(game)).toBe('hall/l3');
});
