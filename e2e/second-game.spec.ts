import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './support/build.ts';
import { closeDialogs, dialogNamed, openPreferences, openSaves } from './support/dialogs.ts';
import { button, choose, enter, expect, expectScene, readOn, readRecords, writeRecords } from './support/index.ts';
import { recordsAfter } from './support/places.ts';
import { test } from './support/site.ts';

test.use({ reducedMotion: 'reduce' });

test('a second game on the same origin has its own words, and neither lists nor erases the first’s saves', async ({
  page,
  openSite,
}) => {
  const site = await openSite('localhost');
  const built = join(site.folder, 'second');
  cpSync(DIST, join(site.folder, 'first'), { recursive: true });
  const options = ['--dir', 'e2e/fixtures/lighthouse', '--outDir', built, '--logLevel', 'error'];
  execFileSync(process.execPath, ['tools/build/vite.js', 'build', ...options]);
  const texts = readdirSync(built, { recursive: true }).filter((name) => /\.(js|html|css|webmanifest)$/.test(name));
  expect(texts.filter((name) => /starwood|octavio/i.test(readFileSync(join(built, name), 'utf8')))).toEqual([]);

  await page.goto(`${site.origin}/first/licences.txt`);
  const firstRecords = await recordsAfter(['endingLuna', 'luna']);
  await writeRecords(page, firstRecords);

  await page.goto(`${site.origin}/second/`);
  await expect(page).toHaveTitle("The Keeper's Lamp: A Short Story");
  await expect(page.locator('#notice')).toContainText('It tells of a boat in the dark.');
  await enter(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText("The Keeper's Lamp");
  await expect(page.locator('body')).toHaveAttribute('data-stage', 'shore');
  await expect(button(page, 'Continue')).toBeDisabled();
  await expect(page.locator('[data-book]')).toBeHidden();
  await button(page, 'Credits').click();
  await expect(dialogNamed(page, 'credits')).toContainText('to try out the engine');
  await expect(dialogNamed(page, 'credits')).not.toContainText('Translation');
  await closeDialogs(page);

  await button(page, 'New story').click();
  await readOn(page);
  await choose(page, 'light');
  await expectScene(page, 'dawn');
  const saves = await openSaves(page);
  await expect(saves.locator('[data-save]').first()).toContainText('Dawn');
  await expect(saves.locator('[data-save$="main"]')).toHaveCount(0);
  await closeDialogs(page);

  await button(await openPreferences(page), 'Reset progress').click();
  const question = dialogNamed(page, 'confirm');
  const [download] = await Promise.all([page.waitForEvent('download'), button(question, 'Export saves first').click()]);
  expect(download.suggestedFilename()).toMatch(/^lighthouse-saves-/);
  const exported = readFileSync(await download.path(), 'utf8');
  expect([JSON.parse(exported).format, exported.includes('endingLuna')]).toEqual(['lighthouse-saves', false]);
  await button(question, 'Reset everything').click();
  await expect(page.getByText('Progress reset')).toBeVisible();
  expect(await readRecords(page)).toEqual(firstRecords);

  await page.goto(`${site.origin}/first/`);
  await enter(page);
  await button(page, 'Continue').click();
  await expectScene(page, 'luna');
});
