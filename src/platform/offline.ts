import { workerFor } from '../offline/languages.ts';
import { LIST_EMBLEMS } from '../offline/messages.ts';
import { delay } from './clock.ts';

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    connection?: { saveData?: boolean };
  }
}

/** Milliseconds before each try. The first leaves the connection free for the pictures and the first track. */
const WAITS = [8000, 8000, 30_000, 120_000];

/** Whether the worker got the text and the pictures. A later try keeps those that an earlier one got. */
async function install(worker: string): Promise<boolean> {
  const { installing } = await navigator.serviceWorker.register(worker);
  if (!installing) return true;
  await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  return installing.state !== 'redundant';
}

/**
 * Installs the service worker on a page of its own: never in a frame, on the desktop or in development.
 * `nowReady` says that the game has thereby become playable offline, and was not before.
 */
export async function cacheForOffline(locale: string): Promise<'nowReady' | 'alreadyReady' | 'unavailable'> {
  if (import.meta.env.DEV || window.top !== window || !location.protocol.startsWith('http')) return 'unavailable';
  for (const wait of WAITS) {
    await delay(wait);
    try {
      const present = await navigator.serviceWorker.getRegistration();
      const wasKept = present?.active;
      if (await install(workerFor(locale, (present?.waiting ?? wasKept)?.scriptURL)))
        return wasKept ? 'alreadyReady' : 'nowReady';
    } catch {
      // Without a worker, as on plain http or with storage denied, the game simply stays online.
    }
  }
  return 'unavailable';
}

export function isSavingData(): boolean {
  return navigator.connection?.saveData === true;
}

function emblemFilesOf(worker: ServiceWorker | null): Promise<string[]> {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage(LIST_EMBLEMS, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/**
 * Fetches the emblem's files and then these sounds through the worker, which keeps them. After a failure it goes on once
 * online. The page does this a file at a time because a worker that is busy cannot give way to an update.
 */
export async function cacheExtras(sounds: readonly string[]): Promise<void> {
  if (isSavingData()) return;
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller)
    await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve, { once: true }));
  const registration = await serviceWorker.ready;
  // Any request or message to the old worker would hold up an update. The next visit goes on.
  const isUpdating = (): boolean => !!(registration.installing ?? registration.waiting);
  if (isUpdating()) return;
  try {
    for (const url of [...(await emblemFilesOf(serviceWorker.controller)), ...sounds]) {
      if (isUpdating()) return;
      if (!(await caches.match(url))) await (await fetch(url, { priority: 'low' })).blob();
    }
  } catch {
    addEventListener('online', () => void cacheExtras(sounds), { once: true });
  }
}
