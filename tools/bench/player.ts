/** How the benchmark gets about the game. */
import type { Page } from '@playwright/test';
import { button, enter, panel } from '../../e2e/support/play.ts';
import { story } from '../../e2e/support/progress.ts';
import { setPreferences } from '../../e2e/support/records.ts';
import type { Scene } from '../../src/engine/story.ts';
import type { SettingValues } from '../../src/systems/storage/records.ts';

export type Layout = SettingValues['layout'];

/** The way to it takes in the naming of the power, which is the costliest thing that the stage does. */
export const AFTER_PROLOGUE = 'arrival';
export const OPENING_EVERY_BOOK = ['endingLuna', 'endingWakes'];

/** Sets the pace of `play`, which otherwise presses as fast as it can. */
export function afterEachKey(page: Page, wait: () => Promise<void>): void {
  const { keyboard } = page;
  const press = keyboard.press.bind(keyboard);
  keyboard.press = (key): Promise<void> => press(key).then(wait);
  const type = keyboard.type.bind(keyboard);
  keyboard.type = (text): Promise<void> => type(text, { delay: 250 });
}

/** Fullscreen is the costliest way to play: the picture is at its largest. */
export async function enterFullscreen(page: Page, preferences: Partial<SettingValues>): Promise<void> {
  await setPreferences(page, preferences);
  await enter(page);
  await button(page, 'Fullscreen').click();
}

export async function isReading(page: Page): Promise<boolean> {
  return ['typing', 'line'].includes((await panel(page).getAttribute('data-waiting')) ?? '');
}

/** Waits for the canvas to show the setting that the page describes, and returns its id. */
export async function pictureShown(page: Page): Promise<string> {
  const label = (await page.locator('[data-host=story]').getAttribute('aria-label')) ?? '';
  const [id = ''] =
    Object.entries(story.backgrounds).find(([, { description, without = {} }]) =>
      [description, ...Object.values(without)].some((text) => label.startsWith(text)),
    ) ?? [];
  await page.waitForFunction((wanted) => document.body.dataset.stage === wanted, id);
  return id;
}

export async function playFrom(page: Page, { id }: Scene): Promise<void> {
  const press = (label: string): Promise<void> => button(page, label).last().dispatchEvent('click');
  if (await panel(page).count()) await press('Menu');
  await press('Flowchart');
  await page.locator(`[data-node="${id}"]`).dispatchEvent('click');
  await press('Play from here');
}
