/** How the benchmark gets about the game. */
import type { Page } from '@playwright/test';
import { button, enter, panel } from '../../e2e/support/play.ts';
import { story } from '../../e2e/support/progress.ts';

/** Fullscreen is the costliest way to play: the picture is at its largest. */
export async function enterFullscreen(page: Page): Promise<void> {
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

/** False when the scene ends first. */
export function readToNextSetting(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const setting = (): string | undefined => document.querySelector('[data-host=story]')?.ariaLabel?.slice(0, 40);
    const before = setting();
    while (setting() === before) {
      if (!document.querySelector('[data-waiting=line]')) return false;
      dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
      await Promise.resolve();
    }
    return true;
  });
}

export async function playFrom(page: Page, scene: string): Promise<void> {
  const press = (label: string): Promise<void> => page.locator(`button:text-is("${label}")`).dispatchEvent('click');
  if (await panel(page).count()) await press('Menu');
  await press('Flowchart');
  await page.locator(`[data-node="${scene}"]`).dispatchEvent('click');
  await press('Play from here');
}
