import { describe, expect, test } from 'vitest';
import { resetProgress } from '../commands.ts';
import { memoryStorage } from '../testing/memory-storage.ts';
import { begin, openTab, playThrough, reopen, whereIs } from '../testing/player.ts';
import { settle } from '../testing/stepped-clock.ts';
import { TO } from '../testing/tale.ts';
import { exportTexts, importText } from './transfer.ts';

const storageThat = (faults, records) => Object.assign(memoryStorage(records), faults);
const runInHand = (game) => game.reader.place.value.run;

async function recordsAfter(play) {
  const game = await openTab();
  play(game);
  await settle();
  return Object.fromEntries(game.storage.records);
}

test.each([
  ['denied', { fails: () => true }],
  ['full', { fails: (operation) => operation === 'set' }],
  ['silent', { silent: true }],
])('with storage %s the game plays, knows that it cannot save, and exports', async (_, faults) => {
  const game = await openTab({ storage: storageThat(faults) });
  playThrough(game, TO.won);
  const saved = game.saves.saveSlot(runInHand(game));
  await settle();
  game.clock.step(3000);
  expect([await saved, game.archive.canSave.value, game.storage.records.size]).toEqual([false, false, 0]);
  const elsewhere = await openTab();
  await importText(exportTexts(game.archive)[0], elsewhere);
  expect(elsewhere.archive.records.get('auto/tale')).toEqual(game.saves.resumable());
  expect(elsewhere.unlocks.value.endings).toEqual(['won']);
});

test('what could not be written is written once storage recovers', async () => {
  const game = await openTab({ storage: storageThat({ fails: (operation) => operation === 'set' }) });
  playThrough(game, TO.won);
  await settle();
  game.storage.fails = () => false;
  game.settings.change({ muted: true });
  await settle();
  expect(game.archive.canSave.value).toBe(true);
  expect(game.storage.records).toEqual(game.archive.records);
});

test('deleting a save from a full store makes room at once', async () => {
  const game = await openTab();
  begin(game);
  await game.saves.saveSlot(runInHand(game), 'slot/old');
  game.storage.fails = (operation) => operation === 'set' && game.storage.records.has('slot/old');
  expect(await game.saves.saveSlot(runInHand(game), 'slot/new')).toBe(false);
  await game.archive.remove('slot/old');
  expect([game.storage.records.has('slot/new'), game.archive.canSave.value]).toEqual([true, true]);
});

test('storage that answers late loses neither what it held nor what was played meanwhile', async () => {
  const records = await recordsAfter((earlier) => {
    earlier.settings.change({ textSize: 150 });
    playThrough(earlier, TO.won);
    begin(earlier, TO.court);
  });
  const game = await openTab({ storage: storageThat({ silent: true }, records) });
  game.settings.change({ muted: true });
  playThrough(game, TO.lost);
  game.storage.wake();
  const later = await reopen(game);
  expect(game.archive.canSave.value).toBe(true);
  expect(later.settings.value).toMatchObject({ textSize: 150, muted: true });
  expect(later.unlocks.value.endings.toSorted()).toEqual(['lost', 'won']);
  expect(later.unlocks.value.achievements).toContain('both');
  expect(later.saves.on('history')).toHaveLength(3);
});

describe('a record that cannot be read', () => {
  const UNREADABLE = [
    ['auto/tale', 'not a record', 'damaged'],
    ['auto/tale', { version: 1, savedAt: 1, run: { steps: [] } }, 'damaged'],
    ['unlocks', { version: 1, savedAt: 1, unlocks: 0 }, 'damaged'],
    ['unlocks', { version: 99 }, 'newer'],
  ];

  test.each(UNREADABLE)('at %s (%j) is listed, spoils no other, and is quarantined', async (key, value, why) => {
    const records = await recordsAfter((earlier) => earlier.settings.change({ muted: true }));
    const game = await openTab({ storage: memoryStorage({ ...records, [key]: value }) });
    expect([[...game.archive.unreadable], game.settings.value.muted]).toEqual([[[key, why]], true]);
    begin(game, TO.hall);
    const later = await reopen(game);
    expect(later.archive.unreadable).toEqual(game.archive.unreadable);
    expect([...later.archive.unreadable].map(([moved, it]) => [later.storage.records.get(moved), it])).toEqual([
      [value, why],
    ]);
    expect(later.archive.records.has(key)).toBe(true);
  });

  test('can be deleted', async () => {
    const game = await openTab({ storage: memoryStorage({ 'slot/a': 7 }) });
    expect(await game.archive.remove('slot/a')).toBe(true);
    expect([game.archive.unreadable.size, game.storage.records.size]).toEqual([0, 0]);
  });

  test.each([
    ['the copy', (key) => key.startsWith('unreadable/')],
    ['its replacement', (key) => key === 'auto/tale'],
  ])('is kept exactly once while there is no room for %s', async (_, refused) => {
    const fails = (operation, key) => operation === 'set' && refused(key);
    const game = await openTab({ storage: storageThat({ fails }, { 'auto/tale': 'torn' }) });
    for (let attempt = 0; attempt < 3; attempt++) {
      begin(game);
      await settle();
    }
    expect([...game.storage.records.values()].filter((value) => value === 'torn')).toHaveLength(1);
  });

  test('only for a moment is neither replaced nor listed for long', async () => {
    const records = await recordsAfter((earlier) => playThrough(earlier, TO.won));
    const fails = (operation, key) => operation === 'get' && key === 'unlocks';
    const game = await openTab({ storage: storageThat({ fails }, records) });
    begin(game);
    await settle();
    expect(game.storage.records.get('unlocks')).toEqual(records.unlocks);
    game.storage.fails = () => false;
    await game.archive.flush();
    expect([game.unlocks.value.endings, game.archive.unreadable.size]).toEqual([['won'], 0]);
  });
});

describe('a read that fails', () => {
  const afterPlay = () => recordsAfter((earlier) => playThrough(earlier, TO.won));

  test.each(['get', 'keys'])('once (%s) is tried again before the game opens', async (failing) => {
    const records = await afterPlay();
    let failures = 1;
    const game = await openTab({ storage: storageThat({ fails: (it) => it === failing && failures-- > 0 }, records) });
    const { archive } = game;
    expect(Object.fromEntries(archive.records)).toEqual(records);
    expect([archive.unreadable.size, archive.isComplete.value, archive.canSave.value]).toEqual([0, true, true]);
  });

  test.each(['get', 'keys'])('for a while (%s) is no damage, is known to leave a gap, and heals', async (failing) => {
    const records = await afterPlay();
    const { archive, storage, clock } = await openTab({
      storage: storageThat({ fails: (it) => it === failing }, records),
    });
    expect([archive.unreadable.size, archive.isComplete.value]).toEqual([0, false]);
    storage.fails = () => false;
    clock.step(1000);
    await settle();
    expect(Object.fromEntries(archive.records)).toEqual(records);
    expect([archive.isComplete.value, archive.canSave.value]).toEqual([true, true]);
  });
});

test.each([
  ['lost', () => true, true],
  ['full', (operation) => operation === 'set', false],
])('storage that worked and is then %s: a reload is called for only if it is lost', async (_, fails, needsReload) => {
  const game = await openTab();
  game.storage.fails = fails;
  begin(game);
  await settle();
  expect([game.archive.canSave.value, game.archive.needsReload.value]).toEqual([false, needsReload]);
});

test('the autosave is written before a backlog of other keys', async () => {
  const game = await openTab({ storage: storageThat({}) });
  const written = [];
  game.storage.fails = (operation, key) => {
    if (operation === 'set' && written.push(key) === 2) game.reader.advance();
    return false;
  };
  game.settings.change({ textSpeed: 'instant' });
  begin(game, TO.bridge);
  await settle();
  expect([written[0], written[2]]).toEqual(['auto/tale', 'auto/tale']);
  expect(written.length).toBeGreaterThan(6);
});

test('the browser is asked to keep the saves at the first save or ending, and once', async () => {
  const [saver, finisher] = [await openTab(), await openTab()];
  begin(saver, TO.hall);
  expect(saver.storage.askedToPersist).toBe(0);
  for (const key of ['slot/a', 'slot/b']) await saver.saves.saveSlot(runInHand(saver), key);
  playThrough(finisher, TO.won);
  expect([saver.storage.askedToPersist, finisher.storage.askedToPersist]).toEqual([1, 1]);
});

describe('two tabs', () => {
  async function twoTabs(faults) {
    const first = await openTab({ storage: storageThat(faults) });
    return [first, await openTab({ storage: first.storage, clock: first.clock })];
  }

  test.each([false, true])('lose no unlock, setting or run (hearing nothing of each other: %s)', async (deaf) => {
    const [first, second] = await twoTabs({ deaf });
    playThrough(first, TO.won);
    playThrough(second, TO.lost);
    first.settings.change({ muted: true });
    second.settings.change({ textSize: 120 });
    const later = await reopen(first);
    expect(later.unlocks.value.endings.toSorted()).toEqual(['lost', 'won']);
    expect(later.settings.value).toMatchObject({ muted: true, textSize: 120 });
    expect(later.saves.on('history')).toHaveLength(2);
  });

  test('that take turns in one book keep both runs, once each', async () => {
    const [first, second] = await twoTabs();
    begin(first, TO.hall);
    begin(second, TO.bridge);
    for (const game of [first, second, first, second, first]) {
      game.clock.step(1000);
      game.reader.advance();
      await settle();
    }
    const ids = (game) => game.saves.on('history').map(({ record }) => record.run.id);
    expect(ids(await reopen(first)).toSorted()).toEqual([runInHand(first).id, runInHand(second).id].toSorted());
    expect([whereIs(first), whereIs(second)]).toEqual(['hall/l3', 'bridge/l1']);
  });

  test("see each other's changes, and keep what they hold when a read fails", async () => {
    const [first, second] = await twoTabs();
    playThrough(first, TO.won);
    await settle();
    expect(second.archive.records).toEqual(first.archive.records);
    first.storage.fails = (operation) => operation === 'get';
    first.storage.connect().tellOtherTabs('unlocks');
    await settle();
    expect([second.unlocks.value.endings, second.archive.unreadable.size]).toEqual([['won'], 0]);
  });
});

describe('removing everything', () => {
  test('includes records that the opening never saw', async () => {
    const records = await recordsAfter((earlier) => playThrough(earlier, TO.won));
    const game = await openTab({ storage: storageThat({ fails: () => true }, records) });
    expect(await game.archive.removeAll()).toBe(false);
    game.storage.fails = () => false;
    expect([await game.archive.removeAll(), game.storage.records.size]).toEqual([true, 0]);
  });

  test('leaves all or nothing whenever the tab is closed, and does not look done before it is', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    await settle();
    const sizes = new Set([game.storage.records.size]);
    game.storage.silent = true;
    const reset = resetProgress(game);
    await settle();
    expect(game.dialogs.top.name).toBe('resetting');
    game.storage.fails = () => !sizes.add(game.storage.records.size);
    game.storage.wake();
    await reset;
    expect([sizes.size, game.storage.records.size, game.dialogs.top]).toEqual([1, 0, undefined]);
  });

  test('is not undone by merging with a write that follows at once', async () => {
    const game = await openTab();
    playThrough(game, TO.won);
    await settle();
    void game.archive.removeAll();
    begin(game);
    const later = await reopen(game);
    expect(later.unlocks.value).toMatchObject({ scenes: ['start'], endings: [] });
    expect(later.saves.on('history')).toEqual([]);
  });
});

test('a long import on slow storage is no failure while storage keeps answering, and is one when it stops', async () => {
  const source = await openTab();
  playThrough(source, TO.won);
  const file = JSON.parse(exportTexts(source.archive)[0]);
  for (let slot = 0; slot < 300; slot++) file.records[`slot/${slot}`] = source.saves.on('checkpoint')[0].record;
  const importSlowly = async (answers) => {
    const game = await openTab({ storage: memoryStorage() });
    game.storage.silent = true;
    const result = importText(JSON.stringify(file), game);
    for (let second = 0; second < 100; second++) {
      await settle();
      if (second < answers) game.storage.wake();
      game.storage.silent = true;
      game.clock.step(1000);
    }
    return [(await result).stored, game.archive.canSave.value];
  };
  expect(await importSlowly(100)).toEqual([true, true]);
  expect(await importSlowly(5)).toEqual([false, false]);
});
