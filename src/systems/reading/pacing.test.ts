import { describe, expect, test } from 'vitest';
import { loadSave, readOn } from '../commands.ts';
import { begin, give, openTab, playThrough, tabAt, textsPosted, whereIs } from '../testing/player.ts';
import { TALE_SCENES, TO, tale, taleWith } from '../testing/tale.ts';

const RESTS = [
  ['a dialog', (game) => game.dialogs.open('log'), (game) => game.dialogs.close()],
  [
    'a hidden tab',
    (game) => {
      game.stage.hidden.value = true;
    },
    (game) => {
      game.stage.hidden.value = false;
    },
  ],
];

function after(game, milliseconds) {
  game.clock.step(milliseconds);
  return `${whereIs(game)} ${game.pacing.mode.value}`;
}

function timeToNextLine(game) {
  const [start, since] = [whereIs(game), game.clock.now()];
  while (whereIs(game) === start && game.clock.now() - since < 60_000) game.clock.step(5);
  return game.clock.now() - since;
}

async function inMode(mode, answers, settings) {
  const game = await tabAt(answers, settings);
  game.pacing.toggle(mode);
  return game;
}

async function skippingAgain(answers, story = tale) {
  const game = await openTab({ story });
  playThrough(game, TO.lost);
  begin(game, answers);
  game.pacing.toggle('skip');
  return game;
}

describe('Auto', () => {
  test('waits longer for a longer line, and by the preference', async () => {
    const wait = async (answers, autoSpeed) =>
      timeToNextLine(await inMode('auto', answers, { autoSpeed, textSpeed: 'instant' }));
    expect([await wait([], 'normal'), await wait(TO.bridge, 'normal')]).toEqual([1220, 1445]);
    expect([await wait([], 'slow'), await wait([], 'fast')]).toEqual([2075, 610]);
  });

  test('waits at choices, inputs and evidence, and goes on after the answer', async () => {
    const game = await inMode('auto', []);
    const stops = [...TO.court, 'key'].map((answer) => {
      const stop = after(game, 60_000);
      give(game, [answer]);
      return stop;
    });
    expect(stops).toEqual(['start/l1 auto', 'naming/l0 auto', 'hall/l3 auto', 'court/l0 auto']);
    expect(after(game, 60_000)).toBe('won/l1 auto');
  });

  test('waits for the voice, and counts the time spent listening', async () => {
    const game = await inMode('auto', TO.bridge);
    game.speaking.value = true;
    expect(after(game, 10_000)).toBe('bridge/l0 auto');
    game.speaking.value = false;
    expect(timeToNextLine(game)).toBe(900);
  });
});

describe('Skip', () => {
  test('does not pass a line that is new, and says why', async () => {
    const game = await inMode('skip', []);
    expect(after(game, 5000)).toBe('start/l0 manual');
    expect(textsPosted(game, 'Skip stopped')).toHaveLength(1);
  });

  test('passes a lone choice taken before, and stops at an input', async () => {
    expect(after(await skippingAgain([]), 5000)).toBe('naming/l0 manual');
  });

  test('stops at a new line in a known scene, and goes on from there when asked again', async () => {
    const game = await skippingAgain(TO.hall);
    expect(after(game, 5000)).toBe('hall/l2 manual');
    game.pacing.toggle('skip');
    expect(after(game, 5000)).toBe('hall/l3 manual');
  });

  test('stops at a timed choice with all of its time left', async () => {
    const game = await skippingAgain(TO.bridge);
    expect([after(game, 500), game.countdown.value.seconds]).toEqual(['bridge/l1 manual', 10]);
  });

  test('passes unread text when allowed, but no choice that was never taken', async () => {
    expect(after(await inMode('skip', [], { skipUnread: true }), 5000)).toBe('start/l1 manual');
  });

  test('lingers on each new picture, so that nothing flashes', async () => {
    const { hall } = TALE_SCENES;
    const lines = hall.lines.map((line, index) => (index === 1 ? { ...line, bg: 'room' } : line));
    const game = await skippingAgain(TO.hall, taleWith({ hall: { ...hall, lines } }));
    game.settings.change({ skipUnread: true });
    expect([timeToNextLine(game), timeToNextLine(game), timeToNextLine(game)]).toEqual([350, 350, 35]);
  });

  test('gives way to reading on by hand', async () => {
    const game = await skippingAgain([]);
    readOn(game);
    expect(after(game, 5000)).toBe('start/l0 manual');
  });
});

describe.each(['auto', 'skip'])('%s', (mode) => {
  test.each(RESTS)('rests under %s', async (_, rest, resume) => {
    const game = await inMode(mode, TO.hall, { skipUnread: true });
    rest(game);
    expect(after(game, 60_000)).toBe(`hall/l0 ${mode}`);
    resume(game);
    expect(after(game, 60_000)).toContain('hall/l3');
  });

  test.each([
    ['Back', (game) => game.reader.back()],
    ['a load', (game) => loadSave(game, game.saves.resumable())],
    ['a new run', (game) => begin(game)],
  ])('ends with %s', async (_, interrupt) => {
    const game = await inMode(mode, TO.hall, { skipUnread: true });
    interrupt(game);
    expect(game.pacing.mode.value).toBe('manual');
  });
});

test.each(['manual', 'auto'])('Skip that is held gives way to %s again when it is let go', async (mode) => {
  const game = await tabAt([], { skipUnread: true });
  game.pacing.mode.value = mode;
  const start = whereIs(game);
  game.pacing.holdSkip();
  game.clock.step(400);
  expect(whereIs(game)).not.toBe(start);
  game.pacing.releaseSkip();
  expect(game.pacing.mode.value).toBe(mode);
});

test('letting go of a Skip that was never held leaves Skip on', async () => {
  const { pacing } = await inMode('skip', []);
  pacing.releaseSkip();
  expect(pacing.mode.value).toBe('skip');
});

test.each(RESTS)('Auto needs the screen awake, but not under %s', async (_, rest, resume) => {
  const game = await inMode('auto', []);
  rest(game);
  expect(game.pacing.isHandsFree.value).toBe(false);
  resume(game);
  expect(game.pacing.isHandsFree.value).toBe(true);
});

test.each(['by hand', 'on Auto'])('%s, words below the box are shown before the line is turned', async (how) => {
  const game = await tabAt([], { textSpeed: 'instant' });
  const seen = [];
  game.pacing.scrollText = () => (seen.push(whereIs(game)) <= 2 ? 0.4 : 0);
  if (how === 'by hand') for (let press = 0; press < 3; press++) readOn(game);
  else {
    game.pacing.toggle('auto');
    game.clock.step(10_000);
  }
  expect([seen, whereIs(game)]).toEqual([['start/l0', 'start/l0', 'start/l0'], 'start/l1']);
});
