import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,story,tools,desktop,bin}/**/*.test.ts'],
    testTimeout: 300_000,
    // Vitest would leave a core free, which is half of a small machine.
    maxWorkers: '100%',
    // No test mocks a module, so files can share what has been imported.
    isolate: false,
    unstubGlobals: true,
  },
});
