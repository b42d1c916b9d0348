import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRig, PHRASE_MS } from './testing/rig.ts';

const FULL = { master: 1, music: 1, ambience: 1, effects: 1, muted: false };
const ids = (files) => files.map((file) => file.id);

function playingHome() {
  const rig = createRig();
  rig.audio.unlock();
  rig.audio.playMusic('home');
  rig.wait(3000);
  return rig;
}

it('cross-fades beds on a bus of their own, and leaves the music alone', () => {
  const { audio, wait, files, playing } = playingHome();
  const beds = () => files.filter((file) => file.kind === 'ambience' && !file.released);
  audio.setVolumes({ ...FULL, master: 0.5, ambience: 0.4 });
  audio.playAmbience('rain');
  wait(3000);
  audio.playAmbience('wind');
  wait(800);
  expect(beds().map(({ volume }) => volume > 0 && volume < 0.2)).toEqual([true, true]);
  wait(3000);
  expect(beds()).toMatchObject([{ id: 'wind', volume: 0.2, plays: 1 }]);
  expect(playing()).toMatchObject([{ id: 'home', volume: 0.5, plays: 1 }]);
});

it('fetches effects ahead two at a time, past a broken one, and one that is wanted at once', () => {
  const { audio, wait, files, plays } = createRig(['page', 'knockBroken', 'closeWon', 'bell', 'door', 'key']);
  audio.unlock();
  expect(ids(files)).toEqual(['page', 'knockBroken']);
  audio.playSound('door');
  wait(1000);
  expect(ids(files)).toEqual(['page', 'knockBroken', 'door', 'bell', 'key']);
  expect(plays('door')).toBe(1);
});

describe('music', () => {
  it('fetches nothing before the first gesture, then plays what was last asked for', () => {
    const { audio, wait, files, playing, plays } = createRig();
    audio.playMusic('home');
    audio.playMusic('garden');
    audio.playSound('page');
    wait(5000);
    expect(files).toEqual([]);
    audio.unlock();
    wait(2000);
    expect(ids(playing())).toEqual(['garden']);
    expect(plays('page')).toBe(0);
  });

  it('cross-fades, then frees the old track and stops its timer', () => {
    const { audio, wait, playing, held, pendingTimers } = playingHome();
    audio.playMusic('garden');
    wait(800);
    expect(playing().map(({ volume }) => volume > 0 && volume < 1)).toEqual([true, true]);
    wait(2000);
    expect(held()).toMatchObject([{ id: 'garden', volume: 1 }]);
    expect(pendingTimers()).toBe(0);
  });

  it('does not restart a shared track, or one that is called back while it fades', () => {
    const { audio, wait, fetched } = playingHome();
    for (const track of ['home', null, 'home']) {
      audio.playMusic(track);
      wait(1000);
    }
    expect(fetched()).toMatchObject([{ id: 'home', plays: 1, volume: 1, released: false }]);
  });

  it('fetches only the track where skipping stops', () => {
    const { audio, wait, fetched } = playingHome();
    for (const track of ['garden', 'duel', 'door', 'dream', 'tower']) {
      audio.playMusic(track);
      wait(200);
    }
    wait(3000);
    expect(ids(fetched())).toEqual(['home', 'tower']);
  });

  it('is silent for a broken file, does not keep asking for it, and recovers', () => {
    const { audio, wait, playing, fetched } = playingHome();
    audio.playMusic('trackBroken');
    wait(9000);
    expect(playing()).toEqual([]);
    expect(fetched()).toHaveLength(2);
    audio.playMusic('garden');
    wait(2000);
    expect(ids(playing())).toEqual(['garden']);
  });

  it('rests in a hidden tab and catches up afterward', () => {
    const { audio, wait, output, fetched, playing, plays } = playingHome();
    audio.setHidden(true);
    audio.unlock();
    audio.playMusic('garden');
    audio.playSound('page');
    wait(9000);
    expect([output.awake, ids(fetched()), plays('page')]).toEqual([false, ['home'], 0]);
    audio.setHidden(false);
    wait(3000);
    expect([output.awake, ids(playing())]).toEqual([true, ['garden']]);
  });
});

describe('buses', () => {
  it('multiplies each bus by the master, and mutes both', () => {
    const { audio, files } = playingHome();
    const levels = () => Object.fromEntries(files.map(({ id, volume }) => [id, volume]));
    audio.setVolumes({ master: 0.5, music: 0.4, ambience: 1, effects: 0.8, muted: false });
    expect(levels()).toEqual({ home: 0.2, page: 0.4 });
    audio.setVolumes({ ...FULL, muted: true });
    expect(levels()).toEqual({ home: 0, page: 0 });
  });
});

describe('effects', () => {
  it('plays a burst of the same effect once', () => {
    const { audio, wait, plays } = playingHome();
    for (let count = 0; count < 5; count++) audio.playSound('page');
    wait(100);
    audio.playSound('page');
    expect(plays('page')).toBe(2);
  });

  it.each([
    ['bell', 100, 1],
    ['bell', 1000, 0],
    ['closeWon', 1000, 1],
    ['closeWon', 5000, 0],
    ['soundBroken', 100, 0],
  ])('%s arriving after %i ms plays %i times', (id, delay, expected) => {
    const { audio, wait, network, plays } = playingHome();
    network.delay = delay;
    audio.playSound(id);
    audio.playSound(id);
    wait(6000);
    expect(plays(id)).toBe(expected);
  });

  it('ducks the music for a closing phrase, then frees the phrase', () => {
    const { audio, wait, playing, files } = playingHome();
    audio.playSound('closeWon');
    wait(1000);
    expect(playing()[0].volume).toBeLessThan(0.1);
    wait(PHRASE_MS + 3000);
    expect(playing()[0].volume).toBe(1);
    expect(files.at(-1)).toMatchObject({ id: 'closeWon', plays: 1, released: true });
  });

  it.each([
    ['closeBroken', 1],
    ['closeWon', 0],
  ])('does not duck for %s with effects at %i', (id, effects) => {
    const { audio, wait, playing } = playingHome();
    audio.setVolumes({ ...FULL, effects });
    audio.playSound(id);
    wait(1000);
    expect(playing()[0].volume).toBe(1);
  });
});

it('leaves exactly the last track playing, and never holds more than two', () => {
  const track = fc.constantFrom('home', 'garden', 'duel', 'door');
  const level = fc.constantFrom(0, 0.5, 1);
  const call = (method, argument) => fc.tuple(fc.constant(method), argument);
  const step = fc.record({
    call: fc.oneof(
      { weight: 4, arbitrary: call('playMusic', fc.oneof(track, fc.constantFrom(null, 'trackBroken'))) },
      call('playSound', fc.constantFrom('page', 'bell', 'closeWon', 'closeBroken')),
      call(
        'setVolumes',
        fc.record({ master: level, music: level, ambience: level, effects: level, muted: fc.boolean() }),
      ),
      call('setHidden', fc.boolean()),
      call('unlock', fc.constant(undefined)),
    ),
    delay: fc.constantFrom(0, 30, 700, 6000),
    pause: fc.constantFrom(0, 100, 450, 900, 2500),
  });
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), track, level, (steps, last, master) => {
    const { audio, network, wait, held, pendingTimers } = createRig();
    for (const { call, delay, pause } of steps) {
      network.delay = delay;
      audio[call[0]](call[1]);
      wait(pause);
      expect(held().length).toBeLessThanOrEqual(2);
    }
    audio.unlock();
    audio.setHidden(false);
    audio.setVolumes({ ...FULL, master });
    audio.playMusic(last);
    wait(30_000);
    expect(held()).toMatchObject([{ id: last, plays: 1, volume: master }]);
    expect(pendingTimers()).toBe(0);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

it.each([
  [{}, true],
  [{ music: 0, ambience: 0 }, true],
  [{ muted: true }, false],
  [{ master: 0 }, false],
  [{ music: 0, ambience: 0, effects: 0 }, false],
])('with the volumes %j, whether it claims the device’s sound from other apps is %s', (volumes, audible) => {
  const { audio, output } = createRig();
  audio.setVolumes({ master: 1, music: 1, ambience: 1, effects: 1, muted: false, ...volumes });
  expect(output.audible).toBe(audible);
});
