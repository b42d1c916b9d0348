import { expect, test } from 'vitest';
import { GAME } from '#game/identity';
import { leaveFor, loadSave } from './commands.ts';
import { ducksMusic, playSoundtrack } from './soundtrack.ts';
import { begin, give, openTab, readOnward, reopen, tabAt } from './testing/player.ts';
import { TO } from './testing/tale.ts';

function listenTo(game) {
  const heard = { sounds: [] };
  playSoundtrack(game, {
    playMusic: (track) => Object.assign(heard, { track }),
    playAmbience: (bed) => Object.assign(heard, { bed }),
    setVolumes: (volumes) => Object.assign(heard, { volumes }),
    setHidden: (hidden) => Object.assign(heard, { hidden }),
    playSound: (id) => heard.sounds.push(id),
  });
  return heard;
}

test('the music follows the line, forward and back, and Back makes no sound', async () => {
  const game = await tabAt(TO.hall, { textSpeed: 'instant' });
  const heard = listenTo(game);
  const tracks = ['advance', 'advance', 'back', 'back'].map((command) => {
    game.reader[command]();
    return heard.track;
  });
  expect(tracks).toEqual(['tense', 'tense', 'tense', 'theme']);
  expect(heard.sounds).toEqual(['evidence', 'bell']);
});

test('a load brings the track that an earlier line began, and no sound', async () => {
  const earlier = await tabAt(TO.hall);
  readOnward(earlier);
  const game = await reopen(earlier);
  const heard = listenTo(game);
  loadSave(game, game.saves.resumable());
  expect(heard).toMatchObject({ track: 'tense', sounds: [] });
});

test('the menu plays the chosen track if there is one, and the music room its own until it is left', async () => {
  const game = await openTab();
  const heard = listenTo(game);
  const tracks = [
    () => game.settings.change({ menuMusic: 'constructor' }),
    () => game.settings.change({ menuMusic: 'home' }),
    () => {
      game.trackPreview.value = 'tense';
    },
    () => begin(game),
    () => leaveFor(game, 'menu'),
  ].map((act) => {
    act();
    return heard.track;
  });
  expect(tracks).toEqual([GAME.menu.music, 'home', 'tense', 'theme', 'home']);
});

test('volumes and a hidden tab reach the player at once', async () => {
  const game = await openTab();
  const heard = listenTo(game);
  game.settings.change({ masterVolume: 50, musicVolume: 0, effectsVolume: 100, muted: true });
  game.stage.hidden.value = true;
  expect(heard).toMatchObject({ volumes: { master: 0.5, music: 0, effects: 1, muted: true }, hidden: true });
});

test('a setting’s bed plays in the story, and on the menu only as a sample of its volume', async () => {
  const game = await tabAt(TO.hall);
  const room = { ...game.story.backgrounds.room, ambience: 'rain' };
  const heard = listenTo({ ...game, story: { ...game.story, backgrounds: { room } } });
  const beds = [
    () => game.clock.step(1),
    () => game.settings.change({ ambienceVolume: 0 }),
    () => game.settings.change({ ambienceVolume: 50 }),
    () => game.clock.step(5000),
    () => leaveFor(game, 'menu'),
    () => game.settings.change({ ambienceVolume: 60 }),
    () => game.clock.step(5000),
  ].map((act) => {
    act();
    return heard.bed;
  });
  expect(beds).toEqual(['rain', null, 'rain', 'rain', null, 'rain', null]);
});

test('moving the effects volume plays a sample, and no other preference does', async () => {
  const game = await openTab();
  const heard = listenTo(game);
  game.settings.change({ musicVolume: 10 });
  game.settings.change({ effectsVolume: 10 });
  game.settings.change({ textSize: 120 });
  expect(heard.sounds).toEqual(['choice']);
});

test('the right evidence has its own sound', async () => {
  const game = await tabAt(TO.court);
  readOnward(game);
  const heard = listenTo(game);
  give(game, ['key']);
  expect(heard.sounds).toEqual(['proof']);
});

test('a choice, the last five seconds and an ending each have their sound', async () => {
  const game = await tabAt(TO.bridge);
  const heard = listenTo(game);
  readOnward(game);
  game.clock.step(9500);
  give(game, ['run']);
  readOnward(game);
  expect(heard.sounds).toEqual([...Array(5).fill('tick'), 'choice', 'counter', 'achievement', 'bell']);
});

test('the lines that Skip passes are silent', async () => {
  const game = await tabAt(TO.hall, { skipUnread: true });
  const heard = listenTo(game);
  game.pacing.toggle('skip');
  game.clock.step(5000);
  expect(heard.sounds).toEqual(['evidence']);
});

test('a sound ducks the music because of its catalogue, never its name', () => {
  const sounds = { gong: { ducks: true }, closeDoor: {}, bell: { ducks: false } };
  expect(Object.keys(sounds).filter((id) => ducksMusic({ sounds }, id))).toEqual(['gong']);
});
