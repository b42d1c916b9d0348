/** `npm run bench [-- start|reading|camera|tour|proof…]`. docs/performance.md gives the method. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from '../setup/chromium.ts';
import { measureCamera } from './camera.ts';
import { type Figure, isMet, rowOf } from './figure.ts';
import { measureProof } from './proof.ts';
import { measureReading } from './reading.ts';
import { measureStart } from './start.ts';
import { measureTour } from './tour.ts';

const scratch = mkdtempSync(join(tmpdir(), 'starwood-bench-'));
const outDir = join(scratch, 'dist');
await build({ logLevel: 'error', build: { outDir } });
const server = await preview({ build: { outDir }, preview: { port: 0 } });
const url = server.resolvedUrls?.local[0] ?? '';

const browser = await chromium.launch(launchOptions());

const PARTS: Record<string, () => Promise<Figure[]> | Figure[] | AsyncIterable<Figure>> = {
  start: () => measureStart(browser, outDir, scratch),
  reading: () => measureReading(browser, url),
  camera: () => measureCamera(browser, url),
  tour: () => measureTour(browser, url),
  proof: measureProof,
};

try {
  const asked = process.argv.slice(2);
  console.log(`Chromium ${browser.version()}\n\n| Figure | Target | Measured | |\n|---|---|---|---|`);
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    const measure = PARTS[name];
    if (!measure) throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
    for await (const figure of await measure()) {
      console.log(rowOf(figure));
      if (!isMet(figure)) process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
}
