import { resolve } from 'node:path';
import type { UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { ownPublicFolder } from './src/compiler/media/icons.ts';
import { earlyStage } from './tools/build/early-stage.ts';
import { emblemModule } from './tools/build/emblem-module.ts';
import { identityModule } from './tools/build/identity-module.ts';
import { licences } from './tools/build/licences.ts';
import { loneWorkerEntry } from './tools/build/lone-worker-entry.ts';
import { lookOutlines } from './tools/build/look-outlines.ts';
import { mediaModule } from './tools/build/media-module.ts';
import { offlineApp } from './tools/build/offline-app.ts';
import { retriedImports } from './tools/build/retried-imports.ts';
import { storyModule } from './tools/build/story-module.ts';
import { StorySource } from './tools/build/story-source.ts';
import { trimmedLocalForage } from './tools/build/trimmed-localforage.ts';
import { trimmedPhaser } from './tools/build/trimmed-phaser.ts';

/** For the game in this folder. `--mode test` adds the languages that only tests read. */
export function configFor(folder: string): UserConfig {
  // Compiling the story is rightly most of a build, which the bundler would warn of.
  const rolldownOptions = { checks: { bundlerTimings: false } };
  const source = new StorySource(folder);
  const identity = identityModule(source);
  const licenceList = licences(source);
  const emblems = emblemModule(source);
  const media = mediaModule(source);
  return {
    // itch.io serves each upload from a different sub-path.
    base: './',
    // A missing file is a 404, as on a real host.
    appType: 'mpa',
    publicDir: resolve(ownPublicFolder(folder) ?? 'public'),
    plugins: [
      storyModule(source),
      identity,
      lookOutlines(source, media),
      media,
      emblems,
      trimmedPhaser(),
      trimmedLocalForage(),
      earlyStage(),
      retriedImports(),
      licenceList,
      offlineApp([identity, licenceList]),
    ],
    resolve: {
      // The game places no sound in space, so it does without Howler's plugin for that.
      alias: [{ find: /^howler$/, replacement: 'howler/src/howler.core.js' }],
      // A game's folder may be anywhere, and its painters may use the fonts that are installed here.
      dedupe: Object.keys(manifest.devDependencies).filter((name) => name.startsWith('@fontsource/')),
    },
    // For the named breakpoints of src/ui/styles/setup.css.
    css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true } } },
    server: { host: 'localhost', port: 3000 },
    preview: { host: 'localhost', port: 3000 },
    worker: {
      format: 'es',
      rolldownOptions,
      plugins: () => [identity, media, emblems, loneWorkerEntry(), retriedImports(), licenceList],
    },
    build: {
      target: 'es2023',
      modulePreload: { polyfill: false },
      // The benchmark holds the downloads to their budgets. A book or Phaser is rightly over Vite's own limit.
      chunkSizeWarningLimit: 1500,
      rolldownOptions,
    },
  };
}

export default configFor(process.env.GAME_FOLDER ?? 'story');
