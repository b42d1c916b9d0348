import { workerFor } from '../offline/languages.ts';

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
    await new Promise((resolve) => setTimeout(resolve, wait));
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

/** Fetches these one at a time through the worker, which keeps them. Any that fail are tried on reconnecting. */
export async function cacheSounds(urls: readonly string[]): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller)
    await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve, { once: true }));
  for (const url of urls) {
    if (isSavingData()) return;
    try {
      if (!(await caches.match(url))) await (await fetch(url, { priority: 'low' })).blob();
    } catch {
      addEventListener('online', () => void cacheSounds(urls), { once: true });
      return;
    }
  }
}
