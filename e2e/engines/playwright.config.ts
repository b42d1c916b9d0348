import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../tools/setup/chromium.ts';
import { PORT } from '../support/build.ts';

// Playwright is only the runner, and the Chromium that pictures are compared with. The others speak WebDriver.
export default defineConfig({
  testMatch: '*.engines.ts',
  outputDir: `../../test-results/engines-${PORT}`,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions() },
});
