import { defineConfig } from 'vite';
import { storyModule } from './tools/build/story-module.ts';
import { trimmedPhaser } from './tools/build/trimmed-phaser.ts';

export default defineConfig({
  // itch.io serves each upload from a different sub-path.
  base: './',
  plugins: [storyModule(), trimmedPhaser()],
  server: { host: 'localhost', port: 3000 },
  preview: { host: 'localhost', port: 3000 },
  worker: { format: 'es' },
  build: { target: 'es2023', modulePreload: { polyfill: false } },
});
