import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { contentsOf } from '../src/engine/interactions/questions.ts';
import { sceneOf } from '../src/engine/story.ts';
import { fillText } from '../src/engine/text.ts';
import { IMPORT_LIMIT } from '../src/systems/storage/export-text.ts';
import { FORMAT_VERSION, readRecord } from '../src/systems/storage/records.ts';
import {
  closeDialogs,
  dialogNamed,
  downloadFrom,
  importFile,
  openPreferences,
  openSaves,
  toMainMenu,
} from './support/dialogs.ts';
import { button, enter, expect, panel, readRecords, seed, setPreferences, story, test } from './support/index.ts';
import { BRISK, placeOn, recordsAfter, resume } from './support/places.ts';

const VERSION_1 = readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8');
const VERSION_2 = readFileSync(new URL('fixtures/version-2.json', import.meta.url), 'utf8');
const { records: VERSION_1_RECORDS } = JSON.parse(VERSION_1);
const migrated = (key: string) => ({ ...VERSION_1_RECORDS[key], version: FORMAT_VERSION });
const POWER = 'étoile fire 🔥👩‍🚀';
/** What the page showed as each save was made: scene, id of the last line, then Bond, Shadow and Friends. */
const VERSION_1_SAVES = {
  'auto/main': ['introRoad', 'p292', 0, 0, 1],
  'auto/lost-dreamer': ['ldTicket', 's82w', 1, 0, 0],
  'slot/quick': ['crest', 'st36', 3, 1, 1],
  'slot/1z86up1unj9dl': ['luna', '5tjq', 4, 0, 1],
  'slot/wb2fb6zl79v8': ['hollowDoor', 'nfs8', 6, 0, 1],
} as const;

async function expectAt(page: Page, key: keyof typeof VERSION_1_SAVES) {
  const [scene, line, bond, shadow, friends] = VERSION_1_SAVES[key];
  const place = await placeOn(page);
  expect(place).toMatchObject({ scene, counters: [`Bond ${bond}`, `Shadow ${shadow}`, `Friends ${friends}`] });
  const text = contentsOf(story, sceneOf(story, scene)).lines.find(({ id }) => id === line)?.text;
  expect(place.lines.at(-1)).toContain(fillText(text ?? 'its line', { variables: { power: POWER } }));
}

async function expectVersion1Whole(page: Page) {
  await expect(button(page, 'The Lost Dreamer')).toBeEnabled();
  await expect(button(page, 'The Seventh Star')).toBeDisabled();
  await expect(page.getByRole('list', { name: 'Found so far' })).toContainText(/Endings 1 of \d+\s*Scenes 14 of/);

  const preferences = await openPreferences(page);
  const values = { 'Music volume': '40', 'Text size': '120', 'Menu music': 'luna' };
  for (const [label, value] of Object.entries(values)) await expect(preferences.getByLabel(label)).toHaveValue(value);
  for (const label of ['Instant', 'Long', 'Color-blind-safe markers'])
    await expect(preferences.getByLabel(label)).toBeChecked();
  await closeDialogs(page);

  await button(page, 'Achievements').click();
  await expect(page.locator('[data-achievement][data-locked="false"]')).toHaveCount(3);
  await closeDialogs(page);

  await button(page, 'Run history').click();
  const runs = dialogNamed(page, 'history').locator('[data-save]');
  await expect(runs).toContainText([/Left unfinished.*Power frost/s, new RegExp(`Ending:.*Power ${POWER}`, 's')]);
  await closeDialogs(page);

  await resume(page);
  await expectAt(page, 'auto/lost-dreamer');
  // The autosaves come first, since loading a slot replaces one.
  for (const key of Object.keys(VERSION_1_SAVES) as (keyof typeof VERSION_1_SAVES)[]) {
    const saves = await openSaves(page);
    await expect(saves.locator('[data-save]')).toHaveCount(5);
    await saves.locator(`[data-save="${key}"]`).getByRole('button', { name: 'Load' }).click();
    await expectAt(page, key);
  }

  await toMainMenu(page);
  await button(page, 'Flowchart').click();
  await page.locator('[data-node="powerAnswers"]').press('Enter');
  await button(page, 'Play from here').click();
  await expect(panel(page)).toHaveAttribute('data-scene', 'powerAnswers');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a real export of format 1 imports whole', async ({ page }) => {
  await enter(page);
  await button(page, 'Load').click();
  await importFile(page, VERSION_1);
  await expect(page.getByRole('status')).toContainText('Imported 7 saves');
  await closeDialogs(page);
  await expectVersion1Whole(page);
});

test('the same records open whole where format 1 left them in IndexedDB', async ({ page }) => {
  await seed(page, VERSION_1_RECORDS);
  await enter(page);
  await expectVersion1Whole(page);
});

for (const way of ['as an import', 'as raw records']) {
  test(`a real export of format 2 opens whole ${way}`, async ({ page }) => {
    if (way === 'as raw records') await seed(page, JSON.parse(VERSION_2).records);
    await enter(page);
    const saves = await openSaves(page);
    if (way === 'as an import') await importFile(page, VERSION_2);
    await expect(saves.locator('[data-save]')).toHaveCount(4);
    // It was made in an aside that is now a thing in the search, so it opens at the line before.
    await expect(saves.locator('[data-save="slot/quick"]')).toContainText('Putting the people back in');
    await button(saves, 'Load save: Who dropped it? 🥚').click();
    await expect(panel(page)).toHaveAttribute('data-waiting', 'sentence');
    await expect(panel(page)).toContainText(/Mira\s+dropped the egg while watching\s+the clock/);
  });
}

test('an import merges, destroys nothing, and is the same after an editor', async ({ page }) => {
  const mine = await recordsAfter(['endingDark', 'lunch'], { textSize: 90 });
  await seed(page, mine);
  await enter(page);
  const saves = await openSaves(page);
  const indented = JSON.stringify(JSON.parse(VERSION_1), null, '\t');
  await importFile(page, `\uFEFF${indented.replaceAll('\n', '\r\n')}\r\n`);
  await expect(saves.getByRole('status')).toContainText('Imported 7 saves');

  const merged = await readRecords(page);
  const { settings: _, unlocks: __, ...myRuns } = mine;
  expect(merged).toMatchObject(myRuns);
  expect(merged).toMatchObject({
    settings: { settings: { textSize: 90, musicVolume: 40 } },
    unlocks: { unlocks: { endings: ['endingDark', 'endingLuna'] } },
    'auto/lost-dreamer': migrated('auto/lost-dreamer'),
  });
  const slots = Object.entries(merged).flatMap(([key, record]) => (key.startsWith('slot/') ? [record] : []));
  expect(slots, 'the autosave that collides lands in a slot').toContainEqual(migrated('auto/main'));

  const utf16 = Buffer.from(`\uFEFF${indented}`, 'utf16le');
  const exported = await downloadFrom(button(saves, 'Export saves'));
  expect(JSON.parse(exported).records).toEqual(merged);
  for (const again of [VERSION_1, utf16, Buffer.from(utf16).swap16(), exported]) {
    await importFile(page, '');
    await expect(saves.getByRole('alert')).toBeVisible();
    await importFile(page, again);
    await expect(saves.getByRole('status')).toContainText('Imported no new saves');
  }
  expect(await readRecords(page)).toEqual(merged);
});

test('saves travel as text, with or without the clipboard @long', async ({ page, context }) => {
  await seed(page, VERSION_1_RECORDS);
  await enter(page);
  const asText = dialogNamed(page, 'saveText');
  const field = asText.getByRole('textbox');
  await button(await openSaves(page), 'Export or import as text').click();

  await context.grantPermissions([]);
  await button(asText, 'Copy my saves').click();
  await expect(asText.getByRole('status')).toContainText('The text is selected');
  await expect(field).toBeFocused();
  const text = await field.evaluate((area: HTMLTextAreaElement) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  const stored = Object.entries(await readRecords(page));
  expect(JSON.parse(text).records).toEqual(Object.fromEntries(stored.map(([key, it]) => [key, readRecord(key, it)])));

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(asText, 'Copy my saves').click();
  await expect(asText.getByRole('status')).toContainText('Copied');
  await closeDialogs(page);
  await button(await openPreferences(page), 'Reset progress').click();
  await button(page, 'Reset everything').click();
  await expect(button(page, 'Continue')).toBeDisabled();

  await button(await openSaves(page), 'Export or import as text').click();
  await field.press('ControlOrMeta+v');
  await button(asText, 'Import this text').click();
  await expect(asText.getByRole('status')).toContainText('Imported 7 saves');
  await closeDialogs(page);
  await resume(page);
  await expectAt(page, 'auto/lost-dreamer');
});

test('a file that cannot be imported is refused for its own reason, and changes nothing', async ({ page }) => {
  await setPreferences(page, BRISK);
  await enter(page);
  const saves = await openSaves(page);
  const before = await readRecords(page);
  const edited = (changes: object) => JSON.stringify({ ...JSON.parse(VERSION_1), ...changes });
  const padded = (bytes: number) => VERSION_1 + ' '.repeat(bytes - Buffer.byteLength(VERSION_1));
  const picture = readFileSync(new URL('../story/public/icons/icon-192.png', import.meta.url));
  const refusals: [string | Buffer, string][] = [
    ['{"game":"another","slots":[]}', 'not a Starwood Academy export'],
    [VERSION_1.slice(0, VERSION_1.length / 2), 'cut off'],
    [picture, 'not a Starwood Academy export'],
    [edited({ version: FORMAT_VERSION + 1 }), 'newer version'],
    [edited({ records: { ...VERSION_1_RECORDS, 'slot/torn': { version: 1 } } }), 'records in this export is damaged'],
    [padded(IMPORT_LIMIT + 1), 'over 5 MB'],
    ['', 'it is empty'],
  ];
  for (const [content, reason] of refusals) {
    await importFile(page, content);
    await expect(saves.getByRole('alert')).toContainText(reason);
  }
  await expect(saves.locator('[data-save]')).toHaveCount(0);
  expect(await readRecords(page)).toEqual(before);

  await importFile(page, padded(IMPORT_LIMIT));
  await expect(saves.getByRole('status')).toContainText('Imported 7 saves');
});
