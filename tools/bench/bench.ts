/** `npm run bench [-- <part>…] [--layout book|theater]`. docs/performance.md gives the method. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from '../setup/chromium.ts';
import { measureActions } from './actions.ts';
import { measureBattery } from './battery.ts';
import { measureCamera } from './camera.ts';
import { type Figure, isMet, rowOf } from './figure.ts';
import type { Layout } from './player.ts';
import { measureProof } from './proof.ts';
import { measurePhone, measureReading } from './reading.ts';
import { measureStart } from './start.ts';
import { measureLongPlay, measureTour } from './tour.ts';
import { measureWaits } from './waits.ts';
import { measureWriting } from './writing.ts';

const LAYOUTS: Layout[] = ['book', 'theater'];
const { values, positionals: asked } = parseArgs({ allowPositionals: true, options: { layout: { type: 'string' } } });
const askedLayout = LAYOUTS.find((layout) => layout === values.layout);
if (values.layout && !askedLayout)
  throw new Error(`There is no layout "${values.layout}". They are ${LAYOUTS.join(' and ')}.`);

const scratch = mkdtempSync(join(tmpdir(), 'starwood-bench-'));
const outDir = join(scratch, 'dist');
await build({ logLevel: 'error', build: { outDir } });
const server = await preview({ build: { outDir }, preview: { port: 0 } });
const url = server.resolvedUrls?.local[0] ?? '';

const browser = await chromium.launch(launchOptions());

type Figures = Promise<Figure[]> | Figure[] | AsyncIterable<Figure>;

async function* inLayouts(
  measure: (browser: Browser, url: string, layout: Layout) => Figures,
  usual = LAYOUTS,
): AsyncIterable<Figure> {
  for (const layout of askedLayout ? [askedLayout] : usual)
    for await (const figure of await measure(browser, url, layout))
      yield { ...figure, name: `${figure.name} (${layout})` };
}

/** The longest parts take Theater alone, whose picture is the larger. */
const PARTS: Record<string, () => Figures> = {
  start: () => measureStart(browser, outDir, scratch),
  waits: () => measureWaits(browser, outDir),
  reading: () => inLayouts(measureReading, ['theater']),
  phone: () => inLayouts(measurePhone),
  actions: () => measureActions(browser, url),
  camera: () => inLayouts(measureCamera, ['theater']),
  battery: () => inLayouts(measureBattery, ['theater']),
  tour: () => inLayouts(measureTour, ['theater']),
  memory: () => inLayouts(measureLongPlay, ['theater']),
  proof: measureProof,
  writing: () => measureWriting(browser, scratch),
};

try {
  console.log(`Chromium ${browser.version()}\n\n| Figure | Target | Measured | |\n|---|---|---|---|`);
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    const measure = PARTS[name];
    if (!measure) throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
    const began = performance.now();
    try {
      for await (const figure of await measure()) {
        console.log(rowOf(figure));
        if (!isMet(figure)) process.exitCode = 1;
      }
    } catch (error) {
      // The other parts are still worth having.
      console.error(`The part "${name}" failed.`, error);
      process.exitCode = 1;
      for (const context of browser.contexts()) await context.close();
    }
    console.error(`(${name}: ${Math.round((performance.now() - began) / 1000)} s)`);
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
}
// A part that failed may have left its server listening.
process.exit();
