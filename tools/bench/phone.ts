/** A cheap phone, and the time from a press on it to what the press brings. */
import type { Browser, Page } from '@playwright/test';
import { probedPage } from './probe.ts';

export const SLOWDOWN = 4;

export function phonePage(browser: Browser, baseURL: string): Promise<Page> {
  const screen = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
  return probedPage(browser, { baseURL, ...screen });
}

/** Chromium slows the page's thread alone, and not its workers. */
export async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** Milliseconds from the last input of `act` until a frame has been painted in which the selector matches. */
export async function timeUntil(page: Page, selector: string, act: () => Promise<unknown>): Promise<number> {
  await page.evaluate((wanted) => {
    probe.took = undefined;
    const look = (): void => {
      const { lastInput } = probe;
      if (!document.querySelector(wanted)) requestAnimationFrame(look);
      else setTimeout(() => Object.assign(probe, { took: performance.now() - lastInput }));
    };
    look();
  }, selector);
  await act();
  return Number(
    await (await page.waitForFunction(() => probe.took, null, { polling: 100, timeout: 60_000 })).jsonValue(),
  );
}
