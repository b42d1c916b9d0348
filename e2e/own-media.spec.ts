import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { COLORS, writeExampleBook } from '../story/tests/testing/example-book.ts';
import { configFor } from '../vite.config.ts';
import { button, choose, enter, expect, expectScene, panel, readOn } from './support/index.ts';
import { test } from './support/site.ts';

test.use({ serviceWorkers: 'allow', fullMusic: true });

/** The share of a canvas that has this color. */
const shareOf = (canvas, color) =>
  canvas.evaluate((from, wanted) => {
    const ctx = new OffscreenCanvas(100, 100).getContext('2d');
    ctx.drawImage(from, 0, 0, 100, 100);
    const { data } = ctx.getImageData(0, 0, 100, 100);
    const isIt = (_, at) => at % 4 === 0 && wanted.every((part, i) => Math.abs(data[at + i] - part) < 30);
    return data.filter(isIt).length / 10_000;
  }, color);

test('the manual’s book builds small, and plays offline with its own pictures and music @long @promise', async ({
  page,
  scratch,
  openSite,
}) => {
  const site = await openSite('localhost');
  writeExampleBook(join(scratch, 'story'));
  const config = configFor(join(scratch, 'story'));
  await build({ ...config, configFile: false, logLevel: 'error', build: { ...config.build, outDir: site.folder } });
  const files = readdirSync(site.folder, { recursive: true }).map((name) => join(site.folder, name));
  expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(6e6);
  expect(files.filter((file) => /courtyard|battle|luna/.test(file))).toEqual([expect.stringContaining('courtyard')]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(site.origin);
  await enter(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // Sound is stored after the rest, a file at a time.
  const sounds = files.filter((file) => /\.ogg$|own-.*\.mp3$/.test(file)).map((file) => `assets/${basename(file)}`);
  const unstored = (paths) =>
    Promise.all(paths.map(async (path) => ((await caches.match(path, { ignoreSearch: true })) ? [] : path)));
  await expect.poll(async () => (await page.evaluate(unstored, sounds)).flat(), { timeout: 60_000 }).toEqual([]);
  site.stop();
  await page.reload();
  await enter(page);
  const music = page.waitForResponse(/own-nightPost.*\.mp3/);
  await button(page, 'New story').click();
  expect((await music).ok()).toBe(true);

  const sees = (color, share, canvas = page.locator('[data-host] canvas')) =>
    expect.poll(() => shareOf(canvas, COLORS[color])).toBeGreaterThan(share);
  await sees('roof', 0.4);
  await sees('neutral', 0.02);
  await page.locator('[data-aside="pot"]').click();
  await sees('chimney', 0.25);
  expect(await readOn(page)).toBe('choice');
  await sees('wry', 0.02);
  await sees('wry', 0.5, panel(page).locator('.portrait canvas').first());
  await choose(page, 'deny');
  await readOn(page);
  await choose(page, 'ask');
  await expectScene(page, 'npCaught');
  await sees('envelope', 0.1);
  expect(await readOn(page)).toBe('ending');
});
