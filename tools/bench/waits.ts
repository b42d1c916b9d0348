/** A first visit on the slow line, read at a quick reader's pace: does the text or the picture ever lag? */
import type { Browser } from '@playwright/test';
import { button, enter, panel, play } from '../../e2e/support/play.ts';
import { answersTo } from '../../e2e/support/progress.ts';
import { readMessages } from '../../src/compiler/messages/catalogue.ts';
import type { Figure } from './figure.ts';
import { AFTER_PROLOGUE, afterEachKey } from './player.ts';
import { newPage } from './probe.ts';
import { slowHost } from './slow-host.ts';

const WORD = 60_000 / 300;
/** On the disclaimer, and again on the menu. */
const GLANCE = 2000;
/** After this the reader hurries, which shortens the run and only makes it harder. */
const READS_FOR = 45_000;
const HURRIED_KEY = 400;
/** A shorter one passes for part of the change. */
const NOTICED = 250;

declare global {
  var waits: { name: string; milliseconds: number }[];
}

function watchForWaits(fetching: string): void {
  globalThis.waits = [];
  let [textSince, turnedAt, described] = [0, 0, ''];
  const look = (): void => {
    const now = performance.now();
    const isFetching =
      document.querySelector('[data-fetching]') ||
      document.querySelector('[data-notices]')?.textContent?.includes(fetching);
    const scene = document.querySelector('[data-scene]')?.getAttribute('data-scene');
    if (textSince && !isFetching) waits.push({ name: `the text of ${scene}`, milliseconds: now - textSince });
    textSince = isFetching ? textSince || now : 0;
    // The page describes a picture at once, beginning with its setting. The canvas follows when that is painted.
    const label = document.querySelector('[data-host=story]')?.getAttribute('aria-label')?.slice(0, 40) ?? '';
    if (label !== described) [turnedAt, described] = [now, label];
  };
  const drawn = (): void => {
    const name = `the picture of ${document.body.dataset.stage}`;
    if (described) waits.push({ name, milliseconds: performance.now() - turnedAt });
  };
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-label'] });
  new MutationObserver(drawn).observe(document, { subtree: true, attributeFilter: ['data-stage'] });
}

export async function measureWaits(browser: Browser, dist: string): Promise<Figure[]> {
  const host = await slowHost(dist);
  const page = await newPage(browser, {
    baseURL: host.url,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'allow',
  });
  await page.addInitScript(watchForWaits, readMessages()['notices.fetching'] ?? '');
  await page.goto('./');
  await page.waitForTimeout(GLANCE);
  await enter(page);
  await page.waitForTimeout(GLANCE);
  await button(page, 'New story').click();
  const began = performance.now();
  const read = async (): Promise<void> => {
    const line = await panel(page).evaluate((scene) => [...scene.querySelectorAll('.line')].at(-1)?.textContent ?? '');
    const isHurried = performance.now() - began > READS_FOR;
    await page.waitForTimeout(isHurried ? HURRIED_KEY : line.trim().split(/\s+/).length * WORD);
  };
  await read();
  afterEachKey(page, read);
  await play(page, answersTo(AFTER_PROLOGUE), 'keyboard');
  const all = (await page.evaluate(() => waits)).sort((a, b) => b.milliseconds - a.milliseconds);
  await page.context().close();
  host.close();
  const [longest] = all;
  const value = longest ? all.filter(({ milliseconds }) => milliseconds > NOTICED).length : Number.NaN;
  const detail = `the slowest of ${all.length} changes took ${Math.round(longest?.milliseconds ?? 0)} ms: ${longest?.name}`;
  return [{ name: 'Waits for text or picture in the prologue', value, unit: 'waits', target: { atMost: 0 }, detail }];
}
