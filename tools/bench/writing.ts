/** What a writer waits for: from saving a story file under `npm run dev` until the page shows the change. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { createServer } from 'vite';
import { loadStory } from '../../src/compiler/story/load.ts';
import { sceneOf } from '../../src/engine/story.ts';
import { configFor } from '../../vite.config.ts';
import { type Figure, percentile } from './figure.ts';
import { AFTER_PROLOGUE } from './player.ts';
import { newPage } from './probe.ts';

const SAVES = 3;
/** The first visit bundles the packages. */
const PATIENCE = 120_000;

export async function measureWriting(browser: Browser, scratch: string): Promise<Figure[]> {
  const folder = join(scratch, 'story');
  cpSync('story', folder, { recursive: true });
  // The build set this, and the page would then leave out the writer's preview.
  process.env.NODE_ENV = 'development';
  const config = configFor(folder);
  const server = await createServer({
    ...config,
    configFile: false,
    logLevel: 'silent',
    cacheDir: join(scratch, 'node_modules/.vite'),
    server: { ...config.server, port: 0 },
  });
  try {
    await server.listen();
    const { story, files } = loadStory(folder);
    const { id, title } = sceneOf(story, AFTER_PROLOGUE);
    const file = join(folder, files[`scenes/${id}`] ?? '');
    const text = readFileSync(file, 'utf8');
    const page = await newPage(browser, {
      baseURL: server.resolvedUrls?.local[0],
      viewport: { width: 1366, height: 768 },
    });
    page.setDefaultTimeout(PATIENCE);
    await page.goto(`./?scene=${id}`);
    const times: number[] = [];
    for (let save = 1; save <= SAVES; save++) {
      await page.locator('[data-stage]:not([data-stage=title]) [data-scene]').waitFor();
      await page.waitForTimeout(1000);
      const began = performance.now();
      writeFileSync(file, text.replaceAll(JSON.stringify(title), `"Draft ${save}"`));
      await page.waitForFunction(
        (wanted) => document.querySelector('[data-scene] h2')?.textContent?.includes(wanted),
        `Draft ${save}`,
      );
      times.push(performance.now() - began);
    }
    await page.context().close();
    const value = percentile(times, 0.5) / 1000;
    return [{ name: 'Saving a story file under `npm run dev`', value, unit: 's', target: { atMost: 5 } }];
  } finally {
    await server.close();
  }
}
