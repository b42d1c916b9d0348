/** The processor time that the browser spends on a page that nobody is touching. */
import type { Browser } from '@playwright/test';
import { button } from '../../e2e/support/play.ts';
import type { Figure } from './figure.ts';
import { enterFullscreen, type Layout, pictureShown } from './player.ts';
import { newPage } from './probe.ts';

const SAMPLE_SECONDS = 5;
/** Lets the opening move end, and the rest of the game be fetched and baked. */
const SETTLE = 30_000;
const COMING_TO_REST = 2500;
const IDLE_AFTER = 60_000;
/** Three points over the 2% of Monogatari's still page. */
const AT_REST = 5;

/** Of one core, over all of the browser's processes. */
async function percentOfCore(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const used = async (): Promise<number> =>
    (await devtools.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const [before, start] = [await used(), performance.now()];
  await new Promise((resolve) => setTimeout(resolve, SAMPLE_SECONDS * 1000));
  const share = ((await used()) - before) / ((performance.now() - start) / 1000);
  await devtools.detach();
  return 100 * share;
}

export async function* measureBattery(browser: Browser, baseURL: string, layout: Layout): AsyncGenerator<Figure> {
  const page = await newPage(browser, { baseURL, viewport: { width: 1366, height: 768 } });
  const figure = async (name: string, wait: number, atMost: number): Promise<Figure> => {
    await page.waitForTimeout(wait);
    return { name, value: await percentOfCore(browser), unit: '%', target: { atMost } };
  };
  await enterFullscreen(page, { layout, textSpeed: 'instant' });
  await button(page, 'New story').click();
  await pictureShown(page);
  yield await figure('Of a core, in a held shot', SETTLE, 15.5);
  const idleIn = IDLE_AFTER + COMING_TO_REST - SETTLE - SAMPLE_SECONDS * 1000;
  yield await figure('Of a core, a minute after the last input', idleIn, AT_REST);
  await button(page, 'Menu').click();
  yield await figure('Of a core, under a dialog', COMING_TO_REST, AT_REST);
  await button(page, 'Resume').click();
  // A headless window never loses the focus, so the page is told what a browser would tell it.
  await page.evaluate(() => {
    document.hasFocus = (): boolean => false;
    dispatchEvent(new Event('blur'));
  });
  yield await figure('Of a core, without the focus', COMING_TO_REST, AT_REST);
  await page.context().close();
}
