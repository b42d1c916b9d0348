import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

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

/** The service worker in src/offline, which is built with `workerPlugins`. */
export function offlineApp(workerPlugins: Plugin[]): Plugin[] {
  let outDir = '';
  const findOutDir: Plugin = {
    name: 'offline-out-dir',
    configResolved({ root, build }): void {
      outDir = resolve(root, build.outDir);
    },
  };
  const linkManifest: Plugin = {
    name: 'link-manifest',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
    ],
  };
  const app = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/offline',
    filename: 'sw.ts',
    injectRegister: false,
    // Each language has its own, from story-module.ts.
    manifest: false,
    injectManifest: {
      rollupFormat: 'iife',
      buildPlugins: { vite: [...workerPlugins, { name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      globPatterns: ['**/*'],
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
  return [findOutDir, linkManifest, ...app, retireWorkerInDevelopment()];
}
