import type { Page } from '@playwright/test';
import { DATABASE } from '../src/platform/storage.ts';
import { FORMAT_VERSION } from '../src/systems/storage/records.ts';
import {
  closeDialogs,
  dialogNamed,
  downloadFrom,
  importFile,
  openPreferences,
  openSaves,
  prefer,
  toMainMenu,
} from './support/dialogs.ts';
import {
  answersTo,
  button,
  enter,
  expect,
  expectScene,
  expectScreen,
  openEmptyPage,
  play,
  readRecords,
  seed,
  test,
} from './support/index.ts';
import { continueAt, expectAutosaved, placeOn, readLines, recordsAfter, resume } from './support/places.ts';

const warning = (page: Page) => page.getByRole('alert').filter({ hasText: 'The game cannot save' });

/** Plays on to the second scene, where nothing may claim to have saved and the export must hold the run. */
async function expectPlayableUnsaved(page: Page) {
  await button(page, 'New story').click();
  await expect(warning(page)).toBeVisible();
  await play(page, answersTo('introRoad'), 'keyboard');
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Cannot save', { exact: true })).toBeVisible();
  const { records } = JSON.parse(await downloadFrom(button(page, 'Export a copy')));
  for (const key of ['auto/main', 'slot/quick']) expect(records[key].run.steps.at(-1).scene).toBe('introRoad');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** A transaction that another tab never ends keeps every other one waiting, until that tab is closed. */
async function holdStorage(context) {
  const other = await context.newPage();
  await openEmptyPage(other);
  await other.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const hold = () => Object.assign(store.count(), { onsuccess: hold });
    hold();
  }, DATABASE);
  return other;
}

test('with storage denied, the game plays, says so, exports and imports', async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: deny });
    IDBFactory.prototype.open = deny;
    Object.assign(window, { BroadcastChannel: new Proxy(BroadcastChannel, { construct: deny }) });
    LockManager.prototype.request = async () => deny();
  });
  await enter(page);
  await expectPlayableUnsaved(page);

  const saves = await openSaves(page);
  await button(saves, 'Save in a new slot').click();
  await expect(saves.getByRole('alert')).toContainText('would not store this save');
  const records = await recordsAfter(['endingLuna']);
  await importFile(page, JSON.stringify({ format: 'starwood-academy-saves', version: FORMAT_VERSION, records }));
  await expect(saves.getByRole('alert')).toContainText('for this visit only');
  await closeDialogs(page);
  await toMainMenu(page);
  await expect(button(page, 'The Lost Dreamer')).toBeEnabled();
});

test('with storage full, the game plays and says so, and catches up once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  await openEmptyPage(page);
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(baseURL ?? '');
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto('./');
  await enter(page);
  await expectPlayableUnsaved(page);

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Back').click();
  await expect(warning(page)).toBeHidden();
  await expectAutosaved(page);
  expect(await readRecords(page)).toHaveProperty(['slot/quick']);
});

test('with storage silent, the game opens within three seconds, and loses nothing when it answers', async ({
  page,
  context,
}) => {
  await seed(page, await recordsAfter(['endingLuna', 'luna']));
  const other = await holdStorage(context);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      document.body.dataset.askedStorage = '';
      return open.apply(this, args);
    };
  });
  await page.clock.install({ time: new Date('2031-01-01') });
  await page.clock.pauseAt(new Date('2031-01-02'));
  await page.goto('./');
  await page.locator('[data-asked-storage]').waitFor();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'boot');
  await page.clock.runFor(3000);
  await expectScreen(page, 'menu');
  await page.clock.resume();
  await expect(button(page, 'Continue')).toBeDisabled();
  await expectPlayableUnsaved(page);

  await other.close();
  await expect(warning(page)).toBeHidden();
  await expectAutosaved(page);
  await toMainMenu(page);
  await expect(button(page, 'The Lost Dreamer')).toBeEnabled();
  await button(page, 'Run history').click();
  await expect(dialogNamed(page, 'history').getByText('Left unfinished'), 'the autosave that came late').toBeVisible();
});

test('saves that come late move the focus from New story to Continue', async ({ page, context }) => {
  await seed(page, await recordsAfter(['luna']));
  const other = await holdStorage(context);
  await enter(page);
  await expect(button(page, 'New story')).toBeFocused();
  await other.close();
  await expect(button(page, 'Continue')).toBeFocused();
});

test('a damaged record is shown, spoils no other, is never overwritten, and can be deleted', async ({ page }) => {
  const records = await recordsAfter(['endingLuna', 'luna']);
  const torn = { version: FORMAT_VERSION, savedAt: 1, run: { steps: 'torn' } };
  const newer = { version: FORMAT_VERSION + 1, holds: 'something new' };
  await seed(page, {
    ...records,
    'slot/good': records['auto/main'],
    'auto/main': torn,
    'slot/quick': newer,
    settings: '{"te',
  });
  await enter(page);
  await expect(button(page, 'Continue')).toBeDisabled();
  await expect(button(page, 'The Lost Dreamer')).toBeEnabled();
  const saves = await openSaves(page);
  const faults = saves.locator('.faulty');
  await expect(faults.getByRole('heading')).toHaveText(['Damaged record', 'Damaged record', 'From a newer version']);
  await saves.getByRole('button', { name: 'Load save' }).click();
  await expectScene(page, 'luna');

  await prefer(page, { 'Skip unread text': true });
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Quick save:')).toBeVisible();
  const setAside = async () =>
    Object.entries(await readRecords(page)).flatMap(([key, value]) => (key.startsWith('unreadable/') ? [value] : []));
  expect(await setAside()).toEqual([torn, '{"te', newer]);

  await openSaves(page);
  await expect(faults).toHaveCount(3);
  await faults.filter({ hasText: 'auto/main' }).getByRole('button', { name: 'Delete' }).click();
  await button(dialogNamed(page, 'confirm'), 'Delete').click();
  await expect.poll(setAside).toEqual(['{"te', newer]);
  await expect(faults).toHaveCount(2);
  await expectAutosaved(page);
});

test('when the connection to storage is lost, the way out that it names loses nothing', async ({ page, watch }) => {
  // localForage leaves a rejection of its own unhandled.
  watch.allow(/Indexed Database server lost/);
  await continueAt(page, ['luna']);
  await expectAutosaved(page);
  await page.evaluate(() => {
    const lose = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'InvalidStateError');
    };
    Object.assign(IDBDatabase.prototype, { transaction: lose });
    Object.assign(IDBFactory.prototype, { open: lose });
  });
  await readLines(page, 2);
  const place = await placeOn(page);
  await expect(page.getByRole('alert')).toContainText('export a copy, reload, and import it');
  const exported = await downloadFrom(button(page, 'Export a copy'));
  await page.reload();
  await enter(page);
  const saves = await openSaves(page);
  await importFile(page, exported);
  await expect(saves.getByRole('status')).toContainText('the imported one is now a slot');
  await saves.getByRole('button', { name: 'Load save' }).click();
  expect(await placeOn(page)).toEqual(place);
});

test('a tab left behind keeps the later place and can go there, and a reset ends its run', async ({
  page,
  context,
}) => {
  await continueAt(page, ['luna']);
  const other = await context.newPage();
  await enter(other);
  await resume(other);
  await readLines(other, 3);
  await expectAutosaved(other);
  await readLines(page, 1);
  await expect(page.getByRole('alert')).toContainText('This tab is behind');
  await expectAutosaved(other);
  await button(page, 'Go to that place').click();
  expect(await placeOn(page)).toEqual(await placeOn(other));

  await button(await openPreferences(other), 'Reset progress').click();
  await button(other, 'Reset everything').click();
  await expectScreen(page, 'menu');
  await expect.poll(() => readRecords(page)).toEqual({});
});

test('Safari’s seven days are told once there is a run to lose, until the player dismisses it', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'userAgent', { value: 'AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15' }),
  );
  await continueAt(page, ['luna']);
  await expect(page.getByRole('alert')).toContainText('seven days');
  await button(page, 'Dismiss').click();
  await expect.poll(() => readRecords(page)).toHaveProperty('settings.settings.knowsSafariWeek');
  await page.reload();
  await enter(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const hearEachOther of [true, false]) {
  test(`two tabs lose no unlock or setting${hearEachOther ? '' : ', even if their messages are lost @long @promise'}`, async ({
    page,
    context,
  }) => {
    if (!hearEachOther)
      await context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
    await continueAt(page, ['hollowDoor'], { textSpeed: 'scene' });
    const other = await context.newPage();
    await enter(other);
    await resume(other);
    await Promise.all([play(page, ['standWithLuna'], 'keyboard'), play(other, ['acceptPower'], 'keyboard')]);
    await Promise.all([prefer(page, { 'High contrast': true }), prefer(other, { 'Text size': 150 })]);
    await expect
      .poll(() => readRecords(page))
      .toMatchObject({
        settings: { settings: { highContrast: true, textSize: 150 } },
        unlocks: { unlocks: { endings: expect.arrayContaining(['endingLuna', 'endingDark']) } },
      });
    expect((await placeOn(page)).scene, 'each tab keeps its own place').toBe('endingLuna');
    if (!hearEachOther) await page.reload().then(() => enter(page));
    else await toMainMenu(page);
    await expect(page.getByRole('list', { name: 'Found so far' })).toContainText('Endings 2 of');
    await button(page, 'Run history').click();
    // Each ending stops at a puzzle, where either tab may have kept the other's run before it was finished.
    const runs = dialogNamed(page, 'history').locator('[data-save]');
    await expect(runs.filter({ hasNotText: 'Left unfinished' })).toHaveCount(2);
  });
}
