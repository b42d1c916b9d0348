import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './support/build.ts';
import { prefer } from './support/dialogs.ts';
import {
  answersTo,
  button,
  enter,
  expect,
  expectScene,
  panel,
  play,
  preferenceRecords,
  story,
  writeRecords,
} from './support/index.ts';
import { test } from './support/site.ts';

test.use({ serviceWorkers: 'allow', fullMusic: true });

const workerStates = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return { serving: navigator.serviceWorker.controller?.state, waiting: registration?.waiting?.state };
  });

/** The sizes of the stored files whose addresses match. */
const cached = (page, pattern) =>
  page.evaluate(async (source) => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    const matching = requests.flat().filter(({ url }) => new RegExp(source).test(url));
    return Promise.all(matching.map(async (request) => (await (await caches.match(request)).blob()).size));
  }, pattern.source);

/** A new release differs in its page, and so in that page's revision in the worker's list. */
function publishNewRelease(folder) {
  appendFileSync(join(folder, 'index.html'), '<meta name="release" content="2">');
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const revised = worker.replace(/(?=","url":"index\.html")/, '-second');
  expect(revised).not.toBe(worker);
  writeFileSync(join(folder, 'sw.js'), revised);
}

test('under a sub-path it installs after the first load, updates behind a reader, and plays offline @long @promise', async ({
  page,
  context,
  openSite,
}) => {
  const site = await openSite('localhost');
  const [folder, address] = [join(site.folder, 'games/starwood'), `${site.origin}/games/starwood/`];
  cpSync(DIST, folder, { recursive: true });
  writeFileSync(join(site.folder, 'index.html'), '<link rel="icon" href="data:,">');
  await page.goto(site.origin);
  await writeRecords(page, preferenceRecords({ textSpeed: 'scene', reducedMotion: 'on' }));
  const answers = answersTo('endingLuna');

  await test.step('nothing is cached until the game has loaded and rested', async () => {
    await page.clock.install();
    await page.goto(address);
    await expect(page.locator('body')).toHaveAttribute('data-stage', 'title');
    await page.clock.fastForward('01:00');
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(site.requests).not.toContain('/games/starwood/sw.js');
    await enter(page);
    await expect.poll(() => site.requests.join()).toContain('.ogg');
    await expect
      .poll(() => page.clock.fastForward('00:10').then(() => workerStates(page)), { timeout: 60_000, intervals: [250] })
      .toEqual({ serving: 'activated' });
  });

  await test.step('the sound follows, in one format', async () => {
    const recordings = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.ogg'));
    await expect.poll(async () => (await cached(page, /\.ogg$/)).length, { timeout: 60_000 }).toBe(recordings.length);
    expect(site.requests.join()).not.toContain('.mp3');
    await expect
      .poll(async () => (await cached(page, /emblems/)).length)
      .toBe(readdirSync(join(folder, 'emblems')).length);
  });

  await test.step('the manifest is one that Chromium would install', async () => {
    const devtools = await context.newCDPSession(page);
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: address, scope: address, display: 'kStandalone' });
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors).toEqual([]);
    for (const { src, sizes } of JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8')).icons) {
      const png = readFileSync(join(folder, src));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });

  await test.step('an update waits, and the reader reads on', async () => {
    await button(page, 'New story').click();
    await play(page, answers.slice(0, 1), 'keyboard');
    await page.evaluate('window.sameVisit = true');
    publishNewRelease(folder);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => workerStates(page)).toEqual({ serving: 'activated', waiting: 'installed' });
    await page.clock.fastForward('10:00');
    await play(page, answers.slice(1, 2), 'keyboard');
    expect(await page.evaluate('window.sameVisit')).toBe(true);
    expect(await workerStates(page)).toEqual({ serving: 'activated', waiting: 'installed' });
  });

  await test.step('with the site gone, the next visit is the new release, with its pictures and music', async () => {
    const scene = await panel(page).getAttribute('data-scene');
    site.stop();
    // The new worker takes over a moment after the last tab has left.
    await expect(async () => {
      await page.goto('about:blank');
      await page.goto(`${address}?from=a-link`);
      expect(await page.locator('meta[name=release]').count()).toBe(1);
    }).toPass({ timeout: 30_000 });
    const music = page.waitForResponse(/\.ogg$/);
    await enter(page);
    expect((await music).ok()).toBe(true);
    await button(page, 'Continue').click();
    await expectScene(page, scene);
    expect(await play(page, answers.slice(2), 'keyboard')).toBe('ending');
    const { bg, lines } = story.scenes.endingLuna;
    await expect(page.locator('body')).toHaveAttribute('data-stage', lines.findLast((line) => line.bg)?.bg ?? bg);
  });
});

/** Puts an error page in the place of each cached file whose address matches, as an earlier worker could. */
function spoilCache(page, pattern) {
  return page.evaluate(async (source) => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes('precache')));
    const requests = (await cache.keys()).filter(({ url }) => new RegExp(source).test(url));
    for (const request of requests) {
      await cache.put(request, new Response('Sorry', { headers: { 'Content-Type': 'text/html' } }));
    }
    return requests.length;
  }, pattern.source);
}

test('an error page is never kept, and a cache that holds one heals @long @promise', async ({
  page,
  openSite,
  watch,
}) => {
  watch.allow(/integrity|Failed to (load|fetch)/);
  const site = await openSite('localhost');
  cpSync(DIST, site.folder, { recursive: true });
  const app = `/assets/${readdirSync(join(DIST, 'assets')).find((name) => /^app-.*js$/.test(name))}`;
  const soon = (read) =>
    expect.poll(() => read().finally(() => page.clock.fastForward('00:10')), { timeout: 60_000, intervals: [250] });

  await test.step('the install is refused and tried again, and then the player is told', async () => {
    await page.clock.install();
    await page.goto(site.origin);
    await enter(page);
    site.spoiled.add(app);
    await soon(async () => site.requests.filter((path) => path === app).length).toBeGreaterThan(2);
    expect(await workerStates(page)).toEqual({});
    // The hurried clock may take the notice away as soon as it has come.
    await page.evaluate(() =>
      new MutationObserver(() => {
        window.wasTold ||= document.body.textContent.includes('Ready offline');
      }).observe(document.body, { childList: true, subtree: true }),
    );
    site.spoiled.clear();
    await soon(() => page.evaluate('window.wasTold')).toBe(true);
    await expect.poll(() => workerStates(page)).toEqual({ serving: 'activated' });
  });

  await test.step('what is spoiled in the cache is fetched again', async () => {
    expect(await spoilCache(page, /\.(js|html)\b/)).toBeGreaterThan(5);
    await page.reload();
    await enter(page);
  });

  await test.step('an update does not wait behind a spoiled copy, and the game then opens offline', async () => {
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.includes('precache')));
      await cache.put('assets/of-an-old-release.js', new Response(''));
    });
    await spoilCache(page, /old-release/);
    publishNewRelease(site.folder);
    await page.evaluate(async () => {
      const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
      await (await navigator.serviceWorker.ready).update();
      await replaced;
    });
    site.stop();
    await page.reload();
    await enter(page);
    await expect(page.locator('meta[name=release]')).toHaveCount(1);
  });
});

test('under Save-Data it stores 4 MB and no unheard sound, and always opens @long @promise', async ({
  page,
  openSite,
  watch,
}) => {
  watch.allow(/Failed to (load|fetch)|no-response/);
  const site = await openSite('localhost');
  cpSync(DIST, site.folder, { recursive: true });
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));

  await test.step('it is ready with the text and the pictures', async () => {
    await page.clock.install();
    await page.goto(site.origin);
    await enter(page);
    await expect
      .poll(() => page.clock.fastForward('00:10').then(() => workerStates(page)), { timeout: 60_000, intervals: [250] })
      .toEqual({ serving: 'activated' });
    const sizes = await cached(page, /(?<!\.ogg)$/);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(4_000_000);
  });

  await test.step('when a release has removed a file, Reload shows over a dialog and opens the new release', async () => {
    expect((await cached(page, /\.ogg$/)).length).toBeLessThan(20);
    publishNewRelease(site.folder);
    const spanish = readdirSync(join(site.folder, 'assets')).find((name) => /^(?!book).*-in-es-/.test(name));
    rmSync(join(site.folder, 'assets', spanish));
    await prefer(page, { Language: 'Español' });
    await button(page, 'Preferences').click();
    await expect(async () => {
      await page.clock.fastForward('00:03');
      await page.getByRole('dialog').getByRole('button', { name: 'Reload' }).click({ timeout: 500 });
    }).toPass({ timeout: 20_000 });
    await expect(page.locator('meta[name=release]')).toHaveCount(1, { timeout: 20_000 });
  });

  await test.step('offline, with a language chosen that was never stored, it plays in the one that was', async () => {
    site.stop();
    await page.reload();
    await page.getByRole('button', { name: 'Entrar' }).click();
    await button(page, 'New story').click({ timeout: 15_000 });
    await expect(panel(page)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });

  await test.step('a power whose shape was never stored appears as letters', async () => {
    await prefer(page, { 'Text speed': 'Whole scene' });
    await play(page, answersTo('endingLuna', [], 'dragon'), 'keyboard');
    await expect(page.locator('body')).toHaveAttribute('data-emblem', 'letters');
  });
});
