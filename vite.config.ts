import type { UserConfig } from 'vite';
import { earlyStage } from './tools/build/early-stage.ts';
import { licences } from './tools/build/licences.ts';
import { loneWorkerEntry } from './tools/build/lone-worker-entry.ts';
import { mediaModule } from './tools/build/media-module.ts';
import { offlineApp } from './tools/build/offline-app.ts';
import { retriedImports } from './tools/build/retried-imports.ts';
import { storyModule } from './tools/build/story-module.ts';
import { trimmedPhaser } from './tools/build/trimmed-phaser.ts';

export function configFor(story: string): UserConfig {
  const licenceList = licences();
  const media = mediaModule(story);
  return {
    // itch.io serves each upload from a different sub-path.
    base: './',
    // A missing file is a 404, as on a real host.
    appType: 'mpa',
    plugins: [
      storyModule(story),
      media,
      trimmedPhaser(),
      earlyStage(),
      retriedImports(),
      licenceList,
      offlineApp([licenceList]),
    ],
    // The game places no sound in space, so it does without Howler's plugin for that.
    resolve: { alias: [{ find: /^howler$/, replacement: 'howler/src/howler.core.js' }] },
    // For the named breakpoints of src/ui/styles/setup.css.
    css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true } } },
    server: { host: 'localhost', port: 3000 },
    preview: { host: 'localhost', port: 3000 },
    worker: { format: 'es', plugins: () => [media, loneWorkerEntry(), retriedImports(), licenceList] },
    build: { target: 'es2023', modulePreload: { polyfill: false } },
  };
}

export default configFor('story');
