import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';
import { DIST, PORT } from '../support/build.ts';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: 'play.ts',
  outputDir: `../../test-results/fixture-${PORT}`,
  timeout: 240_000,
  webServer: { command: `node ../support/serve.js "${DIST}" ${PORT}`, port: PORT },
});
