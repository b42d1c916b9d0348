import { describe, expect, test } from 'vitest';
import { loadSave, quickSave, restartBook } from '../commands.ts';
import { firstWordsOn } from '../first-words.ts';
import {
  begin,
  give,
  lastScenes,
  openTab,
  playThrough,
  readOnward,
  reopen,
  tabAt,
  whereIs,
} from '../testing/player.ts';
import { TALE_SCENES, TO, tale, taleWith } from '../testing/tale.ts';
import { HISTORY_LIMIT } from './history.ts';
import { QUICK_SLOT } from './saves.ts';

const history = (game) => lastScenes(game.saves.on('history'));
const goBack = (game, times) => Array.from({ length: times }, () => game.reader.back());

test('each book has an autosave at the exact line, and the latest is the one to continue', async () => {
  const game = await openTab();
  playThrough(game, TO.won);
  playThrough(game, TO.hall);
  const { run } = game.reader.place.value;
  begin(game, [], 'sequel');
  const later = await reopen(game);
  expect(later.saves.resumable().run.book).toBe('sequel');
  loadSave(later, later.saves.resumable('tale'));
  expect(later.reader.place.value.run).toEqual(run);
  expect(history(later)).toEqual(['won']);
});

test('an autosave follows its scenes into a renamed book', async () => {
  const scenes = Object.entries(tale.scenes).map(([id, scene]) => [id, { ...scene, book: 'saga' }]);
  const edited = { ...tale, books: { saga: { ...tale.books.tale, id: 'saga' } }, scenes: Object.fromEntries(scenes) };
  const later = await reopen(await tabAt(TO.hall), edited);
  loadSave(later, later.saves.resumable('saga'));
  expect(whereIs(later)).toBe('hall/l0');
});

describe('the run history', () => {
  test('holds finished and abandoned runs, newest first', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    begin(game, TO.court);
    playThrough(game, TO.won);
    begin(game);
    expect(history(await reopen(game))).toEqual(['won', 'court', 'won']);
  });

  test('keeps the last 25, in storage too', async () => {
    const game = await openTab();
    for (let run = 0; run < 30; run++) playThrough(game, ['enter', `power ${run}`, 'dare', 'run']);
    const kept = (await reopen(game)).saves.on('history');
    const powers = kept.map(({ record }) => game.saves.open(record).run.entry.variables.power);
    expect(powers).toEqual(Array.from({ length: HISTORY_LIMIT }, (_, index) => `power ${29 - index}`));
  });

  test('gains nothing from restarting a run that was not begun', async () => {
    const game = await tabAt([]);
    readOnward(game);
    restartBook(game);
    restartBook(game);
    expect(history(await reopen(game))).toEqual([]);
  });

  test('gains an entry for another ending reached by Back, and none for rereading or leaving', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    goBack(game, 1);
    readOnward(game);
    goBack(game, 2);
    give(game, ['wait']);
    readOnward(game);
    goBack(game, 3);
    restartBook(game);
    expect(history(await reopen(game))).toEqual(['lost', 'won']);
  });

  test('is not flooded by loading the same saves again and again', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    const [finished] = game.saves.on('history');
    begin(game, TO.hall);
    await game.saves.saveSlot(game.reader.place.value.run);
    for (let load = 0; load < 30; load++) {
      game.clock.step(1000);
      loadSave(game, (load % 2 ? finished : game.saves.on('slot')[0]).record);
    }
    expect(history(await reopen(game))).toEqual(['hall', 'won']);
  });

  test('gains nothing from loads that are left unread, even across a reload, until a line is read', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    for (let press = 0; press < 28; press++)
      loadSave(game, game.saves.checkpoint(['hall', 'bridge', 'naming'][press % 3]));
    const later = await reopen(game);
    loadSave(later, later.saves.resumable());
    restartBook(later);
    expect(history(later)).toEqual(['won']);
    loadSave(later, later.saves.checkpoint('hall'));
    readOnward(later);
    restartBook(later);
    expect(history(later)).toEqual(['hall', 'won']);
  });

  test.each([6, HISTORY_LIMIT])('keeps %i finished runs, and any number of unfinished ones', async (count) => {
    const game = await openTab();
    game.settings.change({ textSpeed: 'scene' });
    for (let run = 0; run < count; run++) playThrough(game, TO.won);
    for (let run = 0; run < HISTORY_LIMIT; run++) begin(game, ['enter']);
    begin(game, TO.court);
    begin(game);
    expect(history(game).filter((scene) => scene === 'won')).toHaveLength(count);
    expect([history(game)[0], history(game).length]).toEqual(['court', count + HISTORY_LIMIT + 1]);
  });

  test('never loses a run that it said was kept, however many are finished or left after it', async () => {
    const game = await openTab();
    for (let run = 1; run < HISTORY_LIMIT; run++) playThrough(game, TO.won);
    begin(game, TO.court);
    for (const scene of ['bridge', 'hall']) {
      loadSave(game, game.saves.checkpoint(scene));
      readOnward(game);
    }
    for (let run = 0; run < HISTORY_LIMIT; run++) playThrough(game, TO.lost);
    const left = history(await reopen(game)).filter((scene) => scene !== 'lost');
    expect(left.toSorted()).toEqual(['bridge', 'court', 'hall']);
    expect(game.posted.filter(({ text }) => text?.includes('is in Run history'))).toHaveLength(left.length);
  });

  test('does not bring back an entry that was deleted', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    await game.archive.remove(game.saves.on('history')[0].key);
    restartBook(game);
    expect(history(await reopen(game))).toEqual([]);
  });

  test('lets a run be resumed, and keeps both it and the current run', async () => {
    const game = await tabAt(TO.bridge);
    begin(game, TO.court);
    loadSave(game, game.saves.on('history')[0].record);
    give(game, ['run']);
    readOnward(game);
    expect(history(game)).toEqual(['won', 'court', 'bridge']);
  });
});

describe('a checkpoint', () => {
  test('is the state last had on entering the scene, and outlives the history', async () => {
    const game = await tabAt(TO.court);
    const had = game.reader.place.value.run;
    playThrough(game, TO.won);
    for (const { key } of game.saves.on('history')) await game.archive.remove(key);
    begin(game, ['enter', 'ice']);
    const later = await reopen(game);
    expect(history(later)).not.toContain('court');
    expect(later.saves.open(later.saves.checkpoint('hall')).run.entry.variables.power).toBe('ice');
    loadSave(later, later.saves.checkpoint('court'));
    expect(later.reader.place.value.run).toEqual({ ...had, id: expect.any(String) });
    expect(history(later)[0]).toBe('hall');
    expect(later.saves.checkpoint('verdict')).toBeUndefined();
  });

  test('exists for every visited scene, even one reached only by a load and Back', async () => {
    const game = await openTab();
    loadSave(game, (await tabAt(TO.bridge)).saves.resumable());
    goBack(game, 1);
    expect(game.unlocks.value.scenes).toEqual(['bridge', 'hall']);
    loadSave(game, game.saves.checkpoint('hall'));
    expect(whereIs(game)).toBe('hall/l0');
  });
});

test('checkpoints and unlocks follow a renamed scene', async () => {
  const { hall, naming } = TALE_SCENES;
  const edited = taleWith({
    naming: { ...naming, input: { ...naming.input, nextScene: 'foyer' } },
    hall: undefined,
    foyer: { ...hall, formerIds: ['hall'] },
  });
  const later = await reopen(await tabAt(TO.bridge), edited);
  expect(later.unlocks.value.scenes).toContain('foyer');
  expect([later.unlocks.hasRead('foyer', 'l3'), later.unlocks.hasChosen('foyer', 'dare')]).toEqual([true, true]);
  loadSave(later, later.saves.checkpoint('foyer'));
  expect(whereIs(later)).toBe('foyer/l0');
});

test('a slot keeps its name through an overwrite and a reload, until the name is emptied', async () => {
  const game = await tabAt(TO.hall);
  const save = () => game.saves.saveSlot(game.reader.place.value.run, 'slot/a');
  await save();
  await game.saves.rename('slot/a', '  Before <b>the</b>\n bridge 👩‍🚀 ');
  give(game, ['dare']);
  await save();
  const { saves } = await reopen(game);
  expect(saves.on('slot')[0].record.name).toBe('Before <b>the</b> bridge 👩‍🚀');
  await saves.rename('slot/a', ' ');
  expect(saves.on('slot')[0].record).not.toHaveProperty('name');
});

describe('a quick save that has a name', () => {
  const slots = ({ saves }) => saves.on('slot').map(({ record }) => [record.name, record.run.steps.at(-1).scene]);
  async function named() {
    const game = await tabAt(TO.hall);
    await quickSave(game);
    await game.saves.rename(QUICK_SLOT, 'Mine');
    give(game, ['dare']);
    return game;
  }

  test('moves to a slot of its own at the next, and the player is told', async () => {
    const game = await named();
    await quickSave(game);
    expect(game.posted.at(-1).text).toContain('“Mine” is now a slot');
    await quickSave(game);
    expect(slots(await reopen(game))).toEqual([
      [undefined, 'bridge'],
      ['Mine', 'hall'],
    ]);
  });

  test('is not written over while there is no room for its copy', async () => {
    const game = await named();
    game.storage.fails = (operation, key) => operation === 'set' && !game.storage.records.has(key);
    await quickSave(game);
    expect(slots(await reopen(game))).toEqual([['Mine', 'hall']]);
  });

  test('is kept by a tab that never heard of the name', async () => {
    const game = await tabAt(TO.hall);
    await quickSave(game);
    game.storage.records.set(QUICK_SLOT, { ...game.storage.records.get(QUICK_SLOT), name: 'Mine' });
    give(game, ['dare']);
    await quickSave(game);
    expect(slots(await reopen(game))).toEqual([
      [undefined, 'bridge'],
      ['Mine', 'hall'],
    ]);
  });
});

test('a save is known by the first words of its line', async () => {
  const game = await tabAt(TO.hall);
  expect(firstWordsOn(game.reader.place.value)).toBe('So it is fire.');
  readOnward(game);
  expect(firstWordsOn(game.reader.place.value)).toBe(
    'There are two ways on, and a third that is barred to all but the very…',
  );
});
