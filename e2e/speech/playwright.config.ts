import { defineConfig } from '@playwright/test';
import { PORT } from '../support/build.ts';

// Playwright is only the runner. Orca allows each user one copy of itself, so the tests go one at a time.
export default defineConfig({
  testMatch: '*.speech.ts',
  outputDir: `../../test-results/speech-${PORT}`,
  workers: 1,
  forbidOnly: true,
  // On a stalled machine Orca can miss an event. The second try has a new desktop.
  retries: 1,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
});
