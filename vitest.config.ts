import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,tools,desktop,bin}/**/*.test.ts'], testTimeout: 120_000 },
});
