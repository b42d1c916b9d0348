import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { OWN } from './media-module.ts';

const NIGHT = '#090516';

const RETIRING_WORKER = `skipWaiting();
addEventListener('activate', (event) => event.waitUntil((async () => {
  await registration.unregister();
  for (const tab of await clients.matchAll({ type: 'window' })) tab.navigate(tab.url);
})()));`;

/** `npm start` and `npm run dev` share an address, where the former's worker would go on serving its old build. */
function retireWorkerInDevelopment(): Plugin {
  return {
    name: 'retire-worker',
    configureServer({ middlewares }) {
      middlewares.use('/sw.js', (_, response) => {
        response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(RETIRING_WORKER);
      });
    },
  };
}

function integrityOf(file: string): string {
  return `sha256-${createHash('sha256').update(readFileSync(file)).digest('base64')}`;
}

/** The manifest, and the service worker in src/offline, which is built with `workerPlugins`. */
export function offlineApp(workerPlugins: Plugin[]): Plugin[] {
  let outDir = '';
  const findOutDir: Plugin = {
    name: 'offline-out-dir',
    configResolved({ root, build }): void {
      outDir = resolve(root, build.outDir);
    },
  };
  const app = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/offline',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    integration: {
      // The plugin would list its manifest a second time, without a hash.
      beforeBuildServiceWorker({ injectManifest }): void {
        injectManifest.additionalManifestEntries = [];
      },
    },
    manifest: {
      name: 'Starwood Academy: The Octavio Chronicles',
      short_name: 'Starwood',
      theme_color: NIGHT,
      background_color: NIGHT,
      icons: [
        { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    injectManifest: {
      rollupFormat: 'iife',
      buildPlugins: { vite: workerPlugins },
      globPatterns: ['**/*'],
      globIgnores: [`**/!(${OWN}*).mp3`],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) =>
            entry.url === 'index.html' ? entry : { ...entry, integrity: integrityOf(resolve(outDir, entry.url)) },
          ),
        }),
      ],
    },
  });
  return [findOutDir, ...app, retireWorkerInDevelopment()];
}
