import { defineConfig } from '@playwright/test';
import { DIST, PORT } from './e2e/support/build.ts';
import { launchOptions } from './tools/setup/chromium.ts';

const baseURL = `http://localhost:${PORT}/`;

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${PORT}`,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // A shared machine can stall. A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // Generous, since these only catch a stuck screen: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 800 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    // Or every long test would copy the whole game into a cache. The tests of the worker allow it.
    serviceWorkers: 'block',
  },
  webServer: { command: `node e2e/support/serve.js "${DIST}" ${PORT}`, url: baseURL },
});
