/** The service worker: it keeps a checked copy of the game, and serves that before the network. */

import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { GAME } from '#game/identity';
import { type BuildFile, isErrorPage, isGenuine } from './checks.ts';
import { isEmblemFile, isExtra } from './extras.ts';
import { languageOfFile, languagesKeptBy } from './languages.ts';
import { LIST_EMBLEMS, TAKE_OVER } from './messages.ts';

declare const self: {
  __WB_MANIFEST: BuildFile[];
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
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

/** An update waits until every tab has closed, unless the copy that those tabs run from holds an error page. */
async function replaceCorruptWorker(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  for (const request of await cache.keys()) {
    const response = await cache.match(request);
    if (response && (await isErrorPage(request.url, response))) return self.skipWaiting();
  }
}

function isWanted({ url }: BuildFile): boolean {
  const language = languageOfFile(url);
  return !isExtra(url) && (!language || languagesKeptBy(location.href).includes(language));
}

/** Earlier releases kept sound with the other files. It is carried over, so that it need not be fetched again. */
async function carryOverSounds(): Promise<void> {
  const [from, to] = await Promise.all([caches.open(cacheNames.precache), caches.open(extrasCache)]);
  for (const request of await from.keys()) {
    const [url = ''] = request.url.split('?');
    const response = extraUrls.has(url) && (await from.match(request));
    if (response) await to.put(url, response);
  }
}

async function deleteOldExtras(): Promise<void> {
  const cache = await caches.open(extrasCache);
  for (const request of await cache.keys()) if (!extraUrls.has(request.url)) await cache.delete(request);
  await caches.delete(`${cacheNames.prefix}-mp3`);
}

const entries = self.__WB_MANIFEST;
setCacheNameDetails({ prefix: GAME.id });
const extrasCache = `${cacheNames.prefix}-extras-${cacheNames.suffix}`;
const extraUrls = new Set(entries.flatMap(({ url }) => (isExtra(url) ? new URL(url, location.href).href : [])));
const genuineOnly = keepingOnly((url, response) => isGenuine(entries, location.href, url, response));
const extras = new CacheFirst({ cacheName: extrasCache, plugins: [genuineOnly, new RangeRequestsPlugin()] });
clientsClaim();
self.addEventListener('install', (event) => {
  event.waitUntil(replaceCorruptWorker());
  // With no room for the copies, the update goes ahead without them.
  event.waitUntil(carryOverSounds().catch(() => undefined));
});
self.addEventListener('activate', (event) => event.waitUntil(deleteOldExtras()));
self.addEventListener('message', (event) => {
  if (event.data === TAKE_OVER) void self.skipWaiting();
  if (event.data === LIST_EMBLEMS) event.ports[0]?.postMessage([...extraUrls].filter(isEmblemFile));
});

addPlugins([
  genuineOnly,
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

// An extra is kept once it has been fetched: for play, or because of `cacheExtras` in the page.
registerRoute(
  ({ url }) => extraUrls.has(url.href),
  (options) =>
    extras.handle(options).catch((error) => {
      if (!isEmblemFile(options.url.href)) throw error;
      // Pictures wait for the emblem. An empty file gives the power its letters instead of a shape.
      return new Response('{}', { headers: { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' } });
    }),
);
