import { describe, expect, test } from 'vitest';
import { GAME } from '#game/identity';
import { catchUp, loadSave, quickSave, resetProgress } from '../commands.ts';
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
import { settle } from '../testing/stepped-clock.ts';
import { TO } from '../testing/tale.ts';
import { quarantineKey } from './records.ts';
import { QUICK_SLOT } from './saves.ts';

const INSTANT = { textSpeed: 'instant' };
const autosaved = async (game) => lastScenes((await reopen(game)).saves.on('auto'));

async function continueBeside(first, deaf) {
  await settle();
  const second = await openTab({ storage: Object.assign(first.storage, { deaf }), clock: first.clock });
  loadSave(second, second.saves.resumable());
  await settle();
  return second;
}

describe.each([false, true])('two tabs (hearing nothing of each other: %s)', (deaf) => {
  async function oneLeftBehind() {
    const first = await tabAt(TO.hall, INSTANT);
    const second = await continueBeside(first, deaf);
    give(second, ['dare']);
    await settle();
    first.reader.advance();
    await settle();
    return [first, second];
  }

  test('the one left behind keeps the later place, says so, and can go there', async () => {
    const [first, second] = await oneLeftBehind();
    readOnward(first);
    expect(await autosaved(first)).toEqual(['bridge']);
    expect([first.saves.isBehind.value, second.saves.isBehind.value]).toEqual([true, false]);
    catchUp(first);
    first.reader.back();
    expect([await autosaved(first), first.saves.isBehind.value]).toEqual([['hall'], false]);
    expect(first.saves.on('history')).toEqual([]);
  });

  test('when it goes another way, both ways are kept, whatever replaces them', async () => {
    const [first] = await oneLeftBehind();
    give(first, ['argue']);
    expect([await autosaved(first), first.saves.isBehind.value]).toEqual([['court'], false]);
    begin(first);
    expect(lastScenes((await reopen(first)).saves.on('history')).toSorted()).toEqual(['bridge', 'court']);
  });

  test.each(['loaded a save', 'gone another way'])(
    'reading on where the other has %s says so once, and can be undone',
    async (how) => {
      const first = await tabAt(TO.hall, INSTANT);
      const second = await continueBeside(first, deaf);
      if (how === 'loaded a save') loadSave(second, second.saves.checkpoint('naming'));
      else begin(second, TO.court);
      await settle();
      for (let line = 0; line < 2; line++) first.reader.advance();
      await settle();
      const told = (game) => game.posted.filter(({ heading }) => heading.startsWith('Continue now'));
      expect([told(first).length, told(second).length, await autosaved(first)]).toEqual([1, 0, ['hall']]);
      first.notices.act(told(first)[0]);
      expect([whereIs(first), await autosaved(first)]).toEqual([whereIs(second), [second.reader.place.value.scene.id]]);
    },
  );

  test('a new story over the autosave of an earlier visit is no takeover', async () => {
    const later = await reopen(await tabAt(TO.bridge));
    begin(later, TO.hall);
    await settle();
    expect(later.posted.map(({ heading }) => heading)).toEqual(['Back at the beginning']);
  });

  test('Back is not being behind, though the other has opened the same place', async () => {
    const first = await tabAt(TO.bridge, INSTANT);
    await continueBeside(first, deaf);
    for (let press = 0; press < 3; press++) first.reader.back();
    expect([await autosaved(first), first.saves.isBehind.value]).toEqual([['hall'], false]);
  });

  test('a reset in one ends the run in the other, and nothing comes back', async () => {
    const first = await openTab();
    playThrough(first, TO.won);
    begin(first, [], 'sequel');
    const second = await continueBeside(first, deaf);
    await resetProgress(first);
    await settle();
    if (deaf) give(second, ['stop']);
    await settle();
    expect([...first.storage.records.keys(), ...second.archive.records.keys()]).toEqual([]);
    expect([second.router.screen.value, second.posted.at(-1).heading]).toEqual(['menu', 'Progress reset']);
  });
});

describe.each(['while this one is open', 'before the next visit'])('what a tab of version 1 quarantines %s', (when) => {
  /** What that release does at a key whose record is newer than it can read. */
  function writeAsVersion1({ storage, clock }, key, record) {
    const [moved, tab] = [quarantineKey(key, clock.now()), storage.connect()];
    storage.records.set(moved, storage.records.get(key)).set(key, { ...record, version: 1 });
    for (const told of [moved, key]) tab.tellOtherTabs(told);
  }

  test('is all taken back, with what that tab added', async () => {
    const game = await tabAt([], { muted: true });
    playThrough(game, TO.won);
    begin(game, TO.hall);
    const early = game.saves.resumable();
    give(game, ['argue']);
    await quickSave(game);
    await settle();
    game.storage.deaf = when === 'before the next visit';
    const { firstChosenIn: _, ...unlocks } = (await openTab()).unlocks.value;
    writeAsVersion1(game, 'auto/tale', early);
    writeAsVersion1(game, QUICK_SLOT, early);
    writeAsVersion1(game, 'settings', { savedAt: 1, settings: { textSize: 120 } });
    writeAsVersion1(game, 'unlocks', { savedAt: 1, unlocks: { ...unlocks, tracks: [GAME.menu.music] } });
    const later = await reopen(game.storage.deaf ? await reopen(game) : game);
    expect([...later.storage.records.keys()].filter((key) => key.startsWith('unreadable/'))).toEqual([]);
    expect(lastScenes(later.saves.on('auto'))).toEqual(['court']);
    expect(lastScenes(later.saves.on('slot')).toSorted()).toEqual(['court', 'hall']);
    expect(lastScenes(later.saves.on('history'))).toEqual(['won']);
    expect(later.settings.value).toMatchObject({ muted: true, textSize: 120 });
    expect(later.unlocks.value).toMatchObject({
      endings: ['won'],
      tracks: expect.arrayContaining([GAME.menu.music, 'home']),
    });
    expect([whereIs(game), game.saves.isBehind.value, later.posted]).toEqual(['court/l0', false, []]);
  });
});
