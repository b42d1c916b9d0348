import { describe, expect, test } from 'vitest';
import { choice } from '../compiler/testing/small-story.ts';
import { isBookOpen } from '../engine/story.ts';
import { answer, loadSave, quickSave, resetProgress, restartBook, unfinishedSave } from './commands.ts';
import { QUICK_SLOT } from './storage/saves.ts';
import { DEFAULT_SETTINGS } from './storage/settings.ts';
import { memoryStorage } from './testing/memory-storage.ts';
import { begin, openTab, playThrough, readOnward, reopen, tabAt, textsPosted, whereIs } from './testing/player.ts';
import { TALE_SCENES, TO, tale, taleWith } from './testing/tale.ts';

const stateOf = (game) => game.reader.place.value.state;

describe('a later book', () => {
  test('inherits the latest finished run, even if the clock was set back in between', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    game.clock.shift(-3_600_000);
    playThrough(game, ['enter', 'ice', 'dare', 'wait']);
    expect(game.unlocks.value.typed.power.text).toBe('ice');
    playThrough(game, ['enter', 'mud']);
    begin(game, [], 'sequel');
    expect(stateOf(game).variables).toEqual({ power: 'ice' });
    expect(stateOf(game).memory).toEqual({ seenEndings: ['won', 'lost'], lastEndings: ['lost'] });
  });

  test('inherits from an ending that a load completed', async () => {
    const game = await reopen(await tabAt(TO.won));
    game.settings.change({ textSpeed: 'scene' });
    loadSave(game, game.saves.resumable());
    begin(game, [], 'sequel');
    expect(stateOf(game)).toMatchObject({ variables: { power: 'fire' }, memory: { lastEndings: ['won'] } });
  });

  test('restarts as it began when the unlocks are lost', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    begin(game, ['stop'], 'sequel');
    await game.archive.remove('unlocks');
    restartBook(game);
    expect(stateOf(game)).toMatchObject({ scene: 'again', variables: { power: 'fire' } });
  });
});

describe('loading', () => {
  test('takes back no setting or unlock, and applies no effect again', async () => {
    const game = await tabAt(TO.bridge);
    const saved = stateOf(game);
    await quickSave(game);
    game.settings.change({ highContrast: true });
    playThrough(game, TO.won);
    const [settings, unlocks] = [game.settings.value, game.unlocks.value];
    game.dialogs.open('saves');
    for (let load = 0; load < 3; load++) loadSave(game, game.archive.records.get(QUICK_SLOT));
    expect([stateOf(game), game.dialogs.top]).toEqual([saved, undefined]);
    const later = await reopen(game);
    expect([later.settings.value, later.unlocks.value]).toEqual([settings, unlocks]);
  });

  test('explains itself when the scene is gone', async () => {
    const hall = { ...TALE_SCENES.hall, choices: [choice('dare', 'won')] };
    const game = await reopen(await tabAt(TO.bridge), taleWith({ hall, bridge: undefined }));
    loadSave(game, game.saves.resumable());
    expect([whereIs(game), textsPosted(game, 'The story has changed').length]).toEqual(['hall/l0', 1]);
  });
});

describe('Undo', () => {
  const offer = (game) => game.notices.shown.value.find(({ action }) => action);

  test('after a restart, even a double one, brings back the very run, and takes it out of the history', async () => {
    const game = await tabAt(TO.hall);
    const { run } = game.reader.place.value;
    restartBook(game);
    restartBook(game);
    expect(offer(game).text).toBe('Your run at “The Hall” is in Run history.');
    game.notices.act(offer(game));
    expect([game.reader.place.value.run, offer(game)]).toEqual([run, undefined]);
    const later = await reopen(game);
    expect([later.saves.resumable().run.id, later.saves.on('history')]).toEqual([run.id, []]);
  });

  test('after Play again returns to the ending, which stays in the history', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    restartBook(game);
    game.notices.act(offer(game));
    expect([whereIs(game), game.saves.on('history').length]).toEqual(['won/l1', 1]);
  });

  test('is offered for a run that a load displaces, and not for a first story, Continue or after a reset', async () => {
    const game = await tabAt(TO.bridge);
    loadSave(game, game.saves.resumable());
    expect(offer(game)).toBeUndefined();
    loadSave(game, game.saves.checkpoint('hall'));
    expect(offer(game).heading).toBe('Loaded');
    await resetProgress(game);
    expect(offer(game)).toBeUndefined();
  });

  test('does not pass while it is held', async () => {
    const game = await tabAt(TO.hall);
    restartBook(game);
    game.notices.hold(offer(game));
    game.clock.step(60_000);
    expect(offer(game)).toBeDefined();
    game.notices.hold(null);
    game.clock.step(3000);
    expect(offer(game)).toBeUndefined();
  });
});

test('a book is unfinished until the last line of its ending', async () => {
  const game = await tabAt(TO.won);
  expect(unfinishedSave(game, 'tale').run.lines).toEqual(['l0']);
  readOnward(game);
  expect([unfinishedSave(game, 'tale'), unfinishedSave(game, 'sequel')]).toEqual([undefined, undefined]);
});

test('a closed choice answers with a sound and goes nowhere', async () => {
  const game = await tabAt(TO.hall);
  readOnward(game);
  const interfaceSounds = [];
  game.interfaceSounds.subscribe((cue) => interfaceSounds.push(cue));
  answer(game, { type: 'choose', choice: 'bar' });
  expect([interfaceSounds, whereIs(game)]).toEqual([['refuse'], 'hall/l3']);
});

test('a quick save says "Saved" only once it is', async () => {
  const game = await tabAt(TO.hall);
  const saving = quickSave(game);
  expect(game.posted).toEqual([]);
  await saving;
  expect(game.storage.records.has(QUICK_SLOT)).toBe(true);
  game.storage.fails = () => true;
  await quickSave(game);
  expect(game.posted.map(({ heading }) => heading)).toEqual(['Saved', 'Cannot save']);
});

describe('resetting progress', () => {
  test('removes every record, damaged ones too, and locks the books again', async () => {
    const game = await openTab({ storage: memoryStorage({ 'slot/torn': 0, unlocks: 0 }) });
    game.settings.change({ muted: true });
    playThrough(game, TO.won);
    await quickSave(game);
    begin(game, [], 'sequel');
    await resetProgress(game);
    expect([game.storage.records.size, game.archive.records.size, game.archive.unreadable.size]).toEqual([0, 0, 0]);
    expect([game.settings.value, game.router.screen.value]).toEqual([DEFAULT_SETTINGS, 'menu']);
    expect(isBookOpen(tale.books.sequel, game.unlocks.value)).toBe(false);
    expect(game.posted.at(-1).heading).toBe('Progress reset');
  });

  test('says so when storage refuses', async () => {
    const game = await tabAt(TO.hall);
    game.storage.fails = () => true;
    await resetProgress(game);
    expect(game.posted.at(-1).heading).toBe('Storage could not be cleared');
  });
});
