/** Takes the store page's cover and screenshots from the built game. Names on the command line pick among them. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { DIST } from '../../e2e/support/build.ts';
import { button, panel, readOn } from '../../e2e/support/play.ts';
import { seedProgress } from '../../e2e/support/progress.ts';
import { setPreferences } from '../../e2e/support/records.ts';
import { launchOptions } from '../setup/chromium.ts';
import { watchStudio } from './studio-watch.ts';

interface Shot {
  viewport?: { width: number; height: number };
  /** The scenes that the player has played to, in turn. */
  progress?: string[];
  /** Goes from the main menu to the moment. */
  reach(page: Page): Promise<unknown>;
}

const SCREEN = { width: 1280, height: 720 };
const LOGO_ALONE = `.menu nav, .menu-tallies, .corner { display: none }
  .menu-column { justify-content: start; width: 100%; padding: 2.6rem 2rem; background: none }
  .logo h1 { display: block; font-size: 4rem }
  .logo .subtitle { margin-top: 1.2rem; font-size: 0.8rem }`;

async function continueInFullscreen(page: Page): Promise<void> {
  await page.keyboard.press('f');
  // Before the story opens, so that its picture is painted at this size from the start.
  await page.locator(':root:fullscreen').waitFor();
  await button(page, 'Continue').click();
}

async function readUntil(page: Page, words: string): Promise<void> {
  while ((await panel(page).getByText(words).count()) === 0) {
    if ((await panel(page).getAttribute('data-waiting')) !== 'line') throw new Error(`No line says "${words}".`);
    await page.keyboard.press('Space');
  }
}

async function frameTheBranches(page: Page): Promise<void> {
  await button(page, 'Flowchart').click();
  await page.locator('[data-node="arrival"]').hover();
}

const SHOTS: Record<string, Shot> = {
  cover: { viewport: { width: 630, height: 500 }, reach: (page) => page.addStyleTag({ content: LOGO_ALONE }) },
  'screenshot-1': { progress: ['endingLuna', 'greenhouse'], reach: async () => undefined },
  'screenshot-2': {
    progress: ['luna'],
    reach: (page) => continueInFullscreen(page).then(() => readOn(page, 'keyboard')),
  },
  'screenshot-3': {
    progress: ['battle'],
    reach: (page) => continueInFullscreen(page).then(() => readUntil(page, 'a silver thread')),
  },
  'screenshot-4': {
    progress: ['staircase', 'feast', 'greenhouse', 'study', 'duel', 'endingChampion', 'endingFriendship', 'endingLuna'],
    reach: frameTheBranches,
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHOTS);
const server = createServer(sirv(DIST)).listen(0, 'localhost').unref();
await once(server, 'listening');
const baseURL = `http://localhost:${(server.address() as AddressInfo).port}/`;
const browser = await chromium.launch(launchOptions());
try {
  for (const name of names) {
    const shot = SHOTS[name];
    if (!shot) throw new Error(`There is no shot "${name}". There are: ${Object.keys(SHOTS).join(', ')}.`);
    const page = await browser.newPage({ baseURL, viewport: shot.viewport ?? SCREEN, serviceWorkers: 'block' });
    const untilDrawn = await watchStudio(page);
    await setPreferences(page, { textSpeed: 'instant', reducedMotion: 'on' });
    await seedProgress(page, ...(shot.progress ?? []));
    await page.goto('./');
    await button(page.locator('[data-screen=disclaimer]'), 'Enter').click();
    await page.locator('[data-screen=menu]').waitFor();
    await untilDrawn();
    await shot.reach(page);
    await page.mouse.move(0, 0);
    await untilDrawn();
    const path = `docs/store/${name}.png`;
    await page.screenshot({ path, style: '.notices { display: none } * { outline: none !important }' });
    console.log(path);
    await page.close();
  }
} finally {
  await browser.close();
}
