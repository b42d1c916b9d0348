/** The service worker: it keeps a checked copy of the game, and serves that before the network. */

import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { GAME } from '#game/identity';
import { type Entry, isErrorPage, isGenuine } from './checks.ts';
import { languageOfFile, languagesKeptBy } from './languages.ts';

declare const self: {
  __WB_MANIFEST: Entry[];
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install', listener: (event: { waitUntil(work: Promise<void>): void }) => void): void;
};

interface Checks {
  cacheWillUpdate(step: { request: Request; response: Response }): Promise<Response | null>;
  cachedResponseWillBeUsed(step: { request: Request; cachedResponse?: Response }): Promise<Response | null>;
}

/** What fails the test is neither stored nor served, so it is fetched again. */
function keepingOnly(passes: (url: string, response: Response) => Promise<boolean>): Checks {
  const check = async ({ url }: Request, response?: Response): Promise<Response | null> =>
    response?.status === 200 && (await passes(url, response.clone())) ? response : null;
  return {
    cacheWillUpdate: ({ request, response }) => check(request, response),
    cachedResponseWillBeUsed: ({ request, cachedResponse }) => check(request, cachedResponse),
  };
}

/** An update waits until every tab has closed, unless the copy that those tabs run from is spoiled. */
async function relieveSpoiledWorker(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  for (const request of await cache.keys()) {
    const response = await cache.match(request);
    if (response && (await isErrorPage(request.url, response))) return self.skipWaiting();
  }
}

function isWanted({ url }: Entry): boolean {
  const language = languageOfFile(url);
  return !language || languagesKeptBy(location.href).includes(language);
}

const entries = self.__WB_MANIFEST;
setCacheNameDetails({ prefix: GAME.id });
clientsClaim();
self.addEventListener('install', (event) => event.waitUntil(relieveSpoiledWorker()));

addPlugins([
  keepingOnly((url, response) => isGenuine(entries, location.href, url, response)),
  {
    // The browser's own cache may have kept the bad answer, and would give it to the next try.
    async fetchDidFail({ request }): Promise<void> {
      await (await fetch(request.url, { cache: 'reload' })).blob();
    },
  },
]);
// The game is one page, whatever query a link to it carries.
precacheAndRoute(entries.filter(isWanted), { ignoreURLParametersMatching: [/./] });

// A language that was chosen later is fetched by the next worker, which may still be waiting for this tab to close.
registerRoute(
  ({ url }) => languageOfFile(url.pathname) !== undefined,
  async ({ request }) => (await caches.match(request.url, { ignoreSearch: true })) ?? fetch(request),
);

// Only a browser that cannot decode Ogg Vorbis asks for an MP3, and it keeps those that it has played.
registerRoute(
  /\.mp3$/,
  new CacheFirst({
    cacheName: `${GAME.id}-mp3`,
    plugins: [
      keepingOnly(async (url, response) => !(await isErrorPage(url, response))),
      new RangeRequestsPlugin(),
      new ExpirationPlugin({ maxEntries: 100 }),
    ],
  }),
);
