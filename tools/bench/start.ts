/** The first visit: a cold cache and a slow line, beside Monogatari's starter game. */
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { type Figure, percentile } from './figure.ts';
import { newPage } from './probe.ts';
import { type SlowHost, slowHost } from './slow-host.ts';

const VISITS = 5;

function fetchMonogatari(scratch: string): string {
  const tarball = execSync('npm pack @monogatari/core@2.8.0 --silent', { cwd: scratch, encoding: 'utf8' }).trim();
  execSync(`tar -xzf ${tarball}`, { cwd: scratch });
  const page = join(scratch, 'package/dist/index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace(/<script src="[^"]*debug\.js"><\/script>/, ''));
  return join(scratch, 'package/dist');
}

function scriptIn(files: SlowHost['sent'], until: number): number {
  return files.reduce((sum, { path, bytes, at }) => sum + (/\.(js|json)$/.test(path) && at < until ? bytes : 0), 0);
}

/** When each selector first matched something visible, in milliseconds from the navigation. */
async function visit(
  browser: Browser,
  host: SlowHost,
  selectors: string[],
): Promise<{ times: number[]; script: number }> {
  const page = await newPage(browser, { baseURL: host.url });
  host.sent.length = 0;
  await page.addInitScript((wanted) => {
    const look = (): void => {
      for (const selector of wanted) {
        const isNew = performance.getEntriesByName(selector).length === 0;
        if (isNew && document.querySelector(selector)?.checkVisibility()) performance.mark(selector);
      }
      requestAnimationFrame(look);
    };
    look();
  }, selectors);
  await page.goto('./', { waitUntil: 'commit' });
  await page.waitForFunction((all) => all.every((name) => performance.getEntriesByName(name).length), selectors, {
    polling: 250,
  });
  const { times, origin } = await page.evaluate(
    (all) => ({
      times: all.map((name) => performance.getEntriesByName(name)[0]?.startTime ?? 0),
      origin: performance.timeOrigin,
    }),
    selectors,
  );
  await page.context().close();
  return { times, script: scriptIn(host.sent, origin + (times[0] ?? 0)) };
}

/** A player who presses Enter and New story as soon as they can. Every script that has begun to come counts whole. */
async function scriptByFirstScene(browser: Browser, host: SlowHost): Promise<number> {
  const page = await newPage(browser, { baseURL: host.url });
  host.asked.length = 0;
  await page.addInitScript(() => {
    const note = (): void => {
      if (document.body?.matches('[data-stage]:not([data-stage=title])')) performance.mark('scene');
    };
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['data-stage'] });
  });
  await page.goto('./', { waitUntil: 'commit' });
  for (const name of ['Enter', 'New story']) await page.getByRole('button', { name, exact: true }).click();
  await page.waitForFunction(() => performance.getEntriesByName('scene').length > 0);
  const shownAt = await page.evaluate(
    () => performance.timeOrigin + (performance.getEntriesByName('scene')[0]?.startTime ?? 0),
  );
  await page.context().close();
  return scriptIn(host.asked, shownAt);
}

export async function measureStart(browser: Browser, dist: string, scratch: string): Promise<Figure[]> {
  const hosts = { ours: await slowHost(dist), theirs: await slowHost(fetchMonogatari(scratch)) };
  const rounds: Record<'button' | 'picture' | 'script' | 'theirs', number>[] = [];
  for (let round = 0; round < VISITS; round++) {
    const { times, script } = await visit(browser, hosts.ours, ['.disclaimer button', 'body[data-stage]']);
    const [button = 0, picture = 0] = times;
    const [theirs = 0] = (await visit(browser, hosts.theirs, ['main-menu button'])).times;
    rounds.push({ button, picture, script, theirs });
  }
  const byFirstScene = await scriptByFirstScene(browser, hosts.ours);
  for (const host of Object.values(hosts)) host.close();
  const median = (name: keyof (typeof rounds)[0]): number =>
    Math.round(
      percentile(
        rounds.map((round) => round[name]),
        0.5,
      ),
    );
  const beside = (name: string, ours: number, atMost: number): Figure => {
    const detail = `${ours} ms to Monogatari’s ${median('theirs')} ms`;
    return { name, value: ours / median('theirs'), unit: '×', target: { atMost }, detail };
  };
  return [
    beside('Time to the first usable button', median('button'), 0.08),
    beside('Time to the first drawn picture', median('picture'), 0.25),
    { name: 'Script needed for the first button', value: median('script') / 1000, unit: 'KB', target: { atMost: 60 } },
    {
      name: 'Script and story by the first scene’s picture',
      value: byFirstScene / 1000,
      unit: 'KB',
      target: { atMost: 300 },
    },
  ];
}
