import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leaveFor } from '../commands.ts';
import { give, readOnward, tabAt, whereIs } from '../testing/player.ts';
import { TO } from '../testing/tale.ts';
import { readAloud } from './narration.ts';

async function onTheBridge(settings) {
  const game = await tabAt(TO.bridge, settings);
  readOnward(game);
  return game;
}

function expectTimeoutIn(game, milliseconds, then = 'lost/l0') {
  game.clock.step(milliseconds - 1);
  expect(whereIs(game)).toBe('bridge/l1');
  game.clock.step(1);
  expect([whereIs(game), game.countdown.value]).toEqual([then, null]);
}

const offered = ({ reader }) => reader.shownWays.map(({ way }) => way.id);

test('begins only when the choices are shown', async () => {
  const game = await tabAt(TO.bridge);
  game.clock.step(60_000);
  game.reader.advance();
  expect([game.reader.waiting.value, game.countdown.value]).toEqual(['typing', null]);
  game.reader.advance();
  expect(game.countdown.value).toEqual({ seconds: 10, share: 1 });
  game.clock.step(2500);
  expect(game.countdown.value).toEqual({ seconds: 8, share: 0.75 });
  expectTimeoutIn(game, 7500);
});

test('with a whole scene shown at once, waits until there has been time to read it, in sight', async () => {
  const game = await onTheBridge({ textSpeed: 'scene' });
  const characters = game.reader.place.value.beats.map(({ line }) => line.text).join('').length;
  game.dialogs.open('log');
  game.clock.step(600_000);
  game.dialogs.close();
  game.clock.step(65 * characters - 1);
  expect(game.countdown.value).toEqual({ seconds: 10, share: 1, waits: true });
  game.clock.step(1);
  expect(game.countdown.value).toEqual({ seconds: 10, share: 1 });
  expectTimeoutIn(game, 10_000, 'lost/l1');
});

test('waits until the line and its choices have been read aloud', async () => {
  const game = await tabAt(TO.bridge, { readAloud: true });
  let finish = null;
  readAloud(game, {
    hush: () => undefined,
    say: (_, onEnd) => {
      finish = onEnd;
    },
  });
  readOnward(game);
  game.clock.step(60_000);
  expect(game.countdown.value).toEqual({ seconds: 10, share: 1, waits: true });
  finish();
  expectTimeoutIn(game, 10_000);
});

test('gives three times as long when set to long', async () => {
  expectTimeoutIn(await onTheBridge({ timedChoices: 'long' }), 30_000);
});

test('when off never runs, and waiting is offered as a choice', async () => {
  const game = await onTheBridge();
  expect(offered(game)).toEqual(['run']);
  game.settings.change({ timedChoices: 'off' });
  game.clock.step(600_000);
  expect([offered(game), game.countdown.value]).toEqual([['run', 'wait'], null]);
});

test('keeps the share that was left when the preference changes', async () => {
  const game = await onTheBridge();
  game.clock.step(5000);
  game.settings.change({ timedChoices: 'off' });
  game.settings.change({ timedChoices: 'long' });
  expectTimeoutIn(game, 15_000);
});

test('rests under a dialog or a hidden tab, and no pattern of rests wins or loses time', async () => {
  const rests = fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), fc.boolean()), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(rests, async (rests) => {
      const game = await onTheBridge();
      for (const [seen, byDialog] of rests) {
        game.clock.step(seen);
        if (byDialog) game.dialogs.open('pause');
        else game.stage.hidden.value = true;
        game.clock.step(60_000);
        game.dialogs.close();
        game.stage.hidden.value = false;
      }
      expectTimeoutIn(game, 10_000 - rests.reduce((sum, [seen]) => sum + seen, 0));
    }),
    { seed: 2, numRuns: 25 },
  );
});

test('is not run out by a jump of the clock', async () => {
  const game = await onTheBridge();
  game.clock.shift(3_600_000);
  expectTimeoutIn(game, 10_000);
});

test.each([
  ['an answer', (game) => give(game, ['run'])],
  ['Back', (game) => game.reader.back()],
  ['leaving the story', (game) => leaveFor(game, 'menu')],
])('ends with %s', async (_, end) => {
  const game = await onTheBridge();
  end(game);
  game.clock.step(60_000);
  expect([game.countdown.value, game.unlocks.value.scenes.includes('lost')]).toEqual([null, false]);
});
