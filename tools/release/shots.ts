/** Takes the store page's cover, screenshots and moving picture from the built game. Names on the command line pick among them. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { DIST } from '../../e2e/support/build.ts';
import { button, panel, readOn, typeAnswer } from '../../e2e/support/play.ts';
import { exportAt, seedProgress } from '../../e2e/support/progress.ts';
import { seed, setPreferences } from '../../e2e/support/records.ts';
import type { Place } from '../../src/systems/reading/reader.ts';
import { launchOptions } from '../setup/chromium.ts';
import { film, saveFilm, stopClock } from './film.ts';
import { watchPainting } from './paint-watch.ts';

interface Screenshot {
  viewport?: { width: number; height: number };
  /** The scenes that the player has played to, in turn. */
  progress?: string[];
  /** Picks the place at which the last of those runs was left. */
  place?(place: Place): boolean;
  layout?: 'theater';
  /** Goes from the main menu to the moment. */
  reach(page: Page): Promise<unknown>;
  /** For a moving picture: its frames, from that moment on. */
  film?(page: Page): Promise<Buffer[]>;
}

const SCREEN = { width: 1280, height: 720 };
/** It makes a moving picture 800 pixels wide. */
const FILM_SCALE = 0.625;
const UNADORNED = '.notices, .lesson { display: none } * { outline: none !important }';
const LOGO_ALONE = `.menu nav, .menu-tallies, .corner { display: none }
  .menu-column { background: none }
  .logo { position: fixed; top: 1.8rem; left: 2rem }
  .logo h1 { display: block; font-size: 4rem; line-height: 1.15 }
  .logo .subtitle { margin-top: 1.2rem; font-size: 0.8rem }`;

async function continueInFullscreen(page: Page): Promise<void> {
  await page.keyboard.press('f');
  // Before the story opens, so that its picture is painted at this size from the start.
  await page.locator(':root:fullscreen').waitFor();
  await button(page, 'Continue').click();
  await panel(page).waitFor({ state: 'attached' });
}

function asks(kind: string): (place: Place) => boolean {
  return ({ question }) => question?.kind === kind;
}

async function readUntil(page: Page, view: 'search' | 'notebook'): Promise<void> {
  await continueInFullscreen(page);
  const opened = page.locator(`body[data-view=${view}]`);
  for (let turn = 0; turn < 3 && (await opened.count()) === 0; turn++) await page.keyboard.press('Space');
  await opened.waitFor();
}

async function frameTheBranches(page: Page): Promise<void> {
  await button(page, 'Flowchart').click();
  await page.locator('[data-node="arrival"]').hover();
}

async function typeThePower(page: Page): Promise<void> {
  await continueInFullscreen(page);
  await readOn(page, 'keyboard');
  await typeAnswer(page, 'fire cats');
  await page.locator('body[data-emblem]').waitFor();
}

async function nameThePower(page: Page): Promise<Buffer[]> {
  await stopClock(page);
  const saying = await film(page, 640, UNADORNED);
  await page.keyboard.press('Space');
  return [...saying, ...(await film(page, 6800, UNADORNED))];
}

const SHOTS: Record<string, Screenshot> = {
  cover: { viewport: { width: 630, height: 500 }, reach: (page) => page.addStyleTag({ content: LOGO_ALONE }) },
  'screenshot-1': { progress: ['endingLuna', 'greenhouse'], reach: async () => undefined },
  'screenshot-2': {
    progress: ['introGates'],
    place: ({ beats }) => beats.at(-1)?.line.picture === 'trunkGoes',
    layout: 'theater',
    reach: continueInFullscreen,
  },
  'screenshot-3': {
    progress: ['wandHall'],
    layout: 'theater',
    reach: (page) => typeThePower(page).then(() => page.keyboard.press('Space')),
  },
  'screenshot-4': {
    progress: ['endingLuna', 'mmEgg'],
    place: asks('search'),
    reach: (page) => readUntil(page, 'search'),
  },
  'screenshot-5': {
    progress: ['endingLuna', 'mmEggSentence'],
    place: asks('sentence'),
    reach: (page) => readUntil(page, 'notebook'),
  },
  'screenshot-6': { progress: ['crest'], place: asks('testimony'), reach: continueInFullscreen },
  'screenshot-7': {
    progress: ['introHouse'],
    place: ({ beats }) => beats.at(-1)?.line.picture === 'kettleBursts',
    reach: continueInFullscreen,
  },
  'screenshot-8': {
    progress: ['staircase', 'feast', 'greenhouse', 'study', 'duel', 'endingChampion', 'endingFriendship', 'endingLuna'],
    reach: frameTheBranches,
  },
  naming: { progress: ['wandHall'], layout: 'theater', reach: typeThePower, film: nameThePower },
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
    const page = await browser.newPage({
      baseURL,
      viewport: shot.viewport ?? SCREEN,
      deviceScaleFactor: shot.film ? FILM_SCALE : 1,
      serviceWorkers: 'block',
    });
    const untilDrawn = await watchPainting(page);
    await setPreferences(page, {
      textSpeed: 'instant',
      reducedMotion: shot.film ? 'off' : 'on',
      layout: shot.layout ?? 'book',
    });
    const { progress = [], place } = shot;
    if (place) await seed(page, JSON.parse((await exportAt(progress, place)).text).records);
    else await seedProgress(page, ...progress);
    if (shot.film) await page.clock.install();
    await page.goto('./');
    await button(page.locator('[data-screen=disclaimer]'), 'Enter').click();
    await page.locator('[data-screen=menu]').waitFor();
    await untilDrawn();
    await shot.reach(page);
    await page.mouse.move(0, 0);
    await untilDrawn();
    const path = `docs/store/${name}.${shot.film ? 'webp' : 'png'}`;
    if (shot.film) saveFilm(await shot.film(page), path);
    else await page.screenshot({ path, style: UNADORNED });
    console.log(path);
    await page.close();
  }
} finally {
  await browser.close();
}
