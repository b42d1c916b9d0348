import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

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

/** The manifest and the service worker. src/ui/page/offline.ts decides where and when to register it. */
export function offlineApp(): Plugin[] {
  const app = VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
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
    workbox: {
      cacheId: 'starwood-academy',
      inlineWorkboxRuntime: true,
      // The first worker serves the page that is already open. A later one waits until every tab has closed.
      clientsClaim: true,
      skipWaiting: false,
      globPatterns: ['**/*'],
      globIgnores: ['**/*.mp3', 'manifest.webmanifest'],
      // The game is one page, whatever query a link to it carries.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // Only a browser that cannot decode Ogg Vorbis asks for an MP3, and it keeps those that it has played.
      runtimeCaching: [
        {
          urlPattern: /\.mp3$/,
          handler: 'CacheFirst',
          options: { cacheName: 'starwood-academy-mp3', rangeRequests: true, expiration: { maxEntries: 60 } },
        },
      ],
    },
  });
  return [...app, retireWorkerInDevelopment()];
}
