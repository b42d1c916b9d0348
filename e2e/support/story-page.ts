/** Opening the story at a given place, and reading what its page shows. */
import { expect, type Locator, type Page } from '@playwright/test';
import type { Waiting } from '../../src/systems/reading/reader.ts';
import type { SettingValues } from '../../src/systems/storage/records.ts';
import { button, enter, expectScreen, type Hand, panel } from './play.ts';
import { exportAfter } from './progress.ts';
import { preferenceRecords, seed } from './records.ts';

export type Preferences = Partial<SettingValues>;

export const WHOLE_SCENES: Preferences = { textSpeed: 'scene', reducedMotion: 'on' };
export const WHOLE_LINES: Preferences = { textSpeed: 'instant', reducedMotion: 'on' };
export const PLAY_AGAIN = 'Play again with a different path';

/** Stores these preferences and the progress that `exportAfter` describes. Call it before `enter`. */
export async function seedPlayer(page: Page, preferences: Preferences, ...scenes: string[]): Promise<void> {
  const { records } = JSON.parse(await exportAfter(...scenes));
  await seed(page, { ...records, ...preferenceRecords(preferences) });
}

/** On a busy machine the menu does not wait for storage, and warns until the records have come. */
export function recordsArrived(page: Page): Promise<void> {
  return expect(page.locator('.warning')).toHaveCount(0);
}

export async function enterWithRecords(page: Page, by: Hand = 'keyboard'): Promise<void> {
  await enter(page, by);
  await recordsArrived(page);
}

/** Continues at the last of the scenes or, with none, begins a new story. */
export async function openStory(page: Page, preferences: Preferences, ...scenes: string[]): Promise<void> {
  await seedPlayer(page, preferences, ...scenes);
  await enterWithRecords(page);
  await button(page, scenes.length > 0 ? 'Continue' : 'New story').press('Enter');
  await expectScreen(page, 'story');
}

/** From here on, time passes only by `page.clock.runFor`. The clock must have been installed before the game loaded. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Headless tabs are never hidden, so this tells the game what a browser would. */
export function setTabHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

export function lines(page: Page): Locator {
  return panel(page).locator('.line');
}

export function choices(page: Page): Locator {
  return panel(page).locator('[data-choice]');
}

export function choiceGroup(page: Page): Locator {
  return panel(page).getByRole('group', { name: /^(Choices|Evidence to present|Ending: )/ });
}

export function expectWaiting(page: Page, waiting: Waiting): Promise<void> {
  return expect(panel(page)).toHaveAttribute('data-waiting', waiting);
}

export function expectCounters(page: Page, bond: number, shadow: number, friends: number): Promise<void> {
  return expect(page.locator('[data-stat]')).toHaveText([`Bond ${bond}`, `Shadow ${shadow}`, `Friends ${friends}`]);
}

export function expectPressed(page: Page, name: string, pressed: boolean): Promise<void> {
  return expect(button(page, name)).toHaveAttribute('aria-pressed', String(pressed));
}
