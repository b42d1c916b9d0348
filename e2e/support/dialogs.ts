/** The dialogs, as a player reaches and uses them. */
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Dialog } from '../../src/systems/dialogs.ts';
import { button, expectScreen, panel } from './play.ts';

export function dialogNamed(page: Page, name: Dialog['name']): Locator {
  return page.locator(`dialog[open][data-dialog="${name}"]`);
}

export async function closeDialogs(page: Page): Promise<void> {
  for (let open = await page.locator('dialog').count(); open > 0; open--) {
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(open - 1);
  }
}

export async function openSaves(page: Page): Promise<Locator> {
  await page.keyboard.press('Control+l');
  await expect(dialogNamed(page, 'saves')).toBeVisible();
  return dialogNamed(page, 'saves');
}

/** From the main menu or the story. */
export async function openPreferences(page: Page): Promise<Locator> {
  if (await panel(page).count()) await page.keyboard.press('Escape');
  await button(page, 'Preferences').click();
  return dialogNamed(page, 'preferences');
}

/** Sets each preference by its label: a switch to true or false, a slider to a number, anything else to an option. */
export async function prefer(page: Page, changes: Record<string, boolean | number | string>): Promise<void> {
  const preferences = await openPreferences(page);
  for (const [label, value] of Object.entries(changes)) {
    const control = preferences.getByLabel(label, { exact: true });
    if (typeof value === 'boolean') await control.setChecked(value);
    else if (typeof value === 'number') await control.fill(String(value));
    else if (label === 'Menu music') await control.selectOption({ label: value });
    else await control.getByRole('radio', { name: value, exact: true }).check();
  }
  await closeDialogs(page);
}

export async function toMainMenu(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await button(page, 'Main menu').click();
  await expectScreen(page, 'menu');
}

/** The text of the file that this button downloads. */
export async function downloadFrom(exportButton: Locator): Promise<string> {
  const [download] = await Promise.all([exportButton.page().waitForEvent('download'), exportButton.click()]);
  expect(download.suggestedFilename()).toMatch(/^starwood-saves-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await download.path(), 'utf8');
}

/** Picks a file in the open save dialog. */
export function importFile(page: Page, content: string | Buffer): Promise<void> {
  const file = { name: 'saves.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  return page.locator('input[type=file]').setInputFiles(file);
}
