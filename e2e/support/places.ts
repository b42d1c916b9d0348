/** Where a run stands, on the page and in storage. */
import { expect, type Page } from '@playwright/test';
import type { RunRecord, SettingValues } from '../../src/systems/storage/records.ts';
import { button, enter, expectScreen, panel } from './play.ts';
import { exportAfter } from './progress.ts';
import { preferenceRecords, type Records, readRecords, seed } from './records.ts';

/** A line at a time, with no typing and no motion. */
export const BRISK = { textSpeed: 'instant', reducedMotion: 'on' } as const;

export async function recordsAfter(scenes: string[], settings: Partial<SettingValues> = {}): Promise<Records> {
  return { ...JSON.parse(await exportAfter(...scenes)).records, ...preferenceRecords({ ...BRISK, ...settings }) };
}

/** Enters the game as a player who has played to each scene in turn, and continues at the last one. */
export async function continueAt(page: Page, scenes: string[], settings: Partial<SettingValues> = {}): Promise<void> {
  await seed(page, await recordsAfter(scenes, settings));
  await enter(page);
  await resume(page);
}

export async function resume(page: Page): Promise<void> {
  await button(page, 'Continue').click();
  await expectScreen(page, 'story');
}

export async function readLines(page: Page, count: number): Promise<void> {
  for (let line = 0; line < count; line++) await page.keyboard.press('Space');
}

export async function placeOn(page: Page): Promise<{ scene: string | null; lines: string[]; counters: string[] }> {
  return {
    scene: await panel(page).getAttribute('data-scene'),
    lines: await panel(page).locator('.line').allTextContents(),
    counters: await page.locator('[data-stat]').allTextContents(),
  };
}

/** Waits until the autosave in IndexedDB has caught up with the page. */
export async function expectAutosaved(page: Page, book = 'main'): Promise<void> {
  const { scene, lines } = await placeOn(page);
  const stored = async (): Promise<unknown[]> => {
    const run = ((await readRecords(page))[`auto/${book}`] as RunRecord | undefined)?.run;
    return [run?.steps.at(-1)?.scene, run?.lines.length];
  };
  await expect.poll(stored).toEqual([scene, lines.length]);
}

/** Headless Chromium shows every tab, so this tells the page what a browser would. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
