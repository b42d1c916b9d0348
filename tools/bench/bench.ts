/** `npm run bench [-- start|reading|camera|battery|tour|proof…] [--layout book|theater]`. docs/performance.md gives the method. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from '../setup/chromium.ts';
import { measureBattery } from './battery.ts';
import { measureCamera } from './camera.ts';
import { type Figure, isMet, rowOf } from './figure.ts';
import type { Layout } from './player.ts';
import { measureProof } from './proof.ts';
import { measureReading } from './reading.ts';
import { measureStart } from './start.ts';
import { measureTour } from './tour.ts';

const LAYOUTS: Layout[] = ['book', 'theater'];
const { values, positionals: asked } = parseArgs({ allowPositionals: true, options: { layout: { type: 'string' } } });
const layouts = LAYOUTS.filter((layout) => (values.layout ?? layout) === layout);
if (layouts.length === 0) throw new Error(`There is no layout "${values.layout}". They are ${LAYOUTS.join(' and ')}.`);

const scratch = mkdtempSync(join(tmpdir(), 'starwood-bench-'));
const outDir = join(scratch, 'dist');
await build({ logLevel: 'error', build: { outDir } });
const server = await preview({ build: { outDir }, preview: { port: 0 } });
const url = server.resolvedUrls?.local[0] ?? '';

const browser = await chromium.launch(launchOptions());

type Figures = Promise<Figure[]> | Figure[] | AsyncIterable<Figure>;

async function* inEachLayout(
  measure: (browser: Browser, url: string, layout: Layout) => Figures,
): AsyncIterable<Figure> {
  for (const layout of layouts)
    for await (const figure of await measure(browser, url, layout))
      yield { ...figure, name: `${figure.name} (${layout})` };
}

const PARTS: Record<string, () => Figures> = {
  start: () => measureStart(browser, outDir, scratch),
  reading: () => inEachLayout(measureReading),
  camera: () => inEachLayout(measureCamera),
  battery: () => inEachLayout(measureBattery),
  tour: () => inEachLayout(measureTour),
  proof: measureProof,
};

try {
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
