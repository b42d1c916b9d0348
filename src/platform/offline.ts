import { workerFor } from '../offline/languages.ts';

/** Milliseconds before each try. The first leaves the connection to the painters and the first track. */
const WAITS = [8000, 8000, 30_000, 120_000];

/** Whether the worker got every file. A later try keeps those that an earlier one got. */
async function install(worker: string): Promise<boolean> {
  const { installing } = await navigator.serviceWorker.register(worker);
  if (!installing) return true;
  await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  return installing.state !== 'redundant';
}

/**
 * Installs the service worker on a page of its own: never in a frame, on the desktop or in development.
 * True when the game has thereby become playable offline, and was not before.
 */
export async function cacheForOffline(locale: string): Promise<boolean> {
  if (import.meta.env.DEV || window.top !== window || !location.protocol.startsWith('http')) return false;
  for (const wait of WAITS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    try {
      const present = await navigator.serviceWorker.getRegistration();
      const wasKept = present?.active;
      if (await install(workerFor(locale, (present?.waiting ?? wasKept)?.scriptURL))) return !wasKept;
    } catch {
      // Without a worker, as on plain http or with storage denied, the game simply stays online.
    }
  }
  return false;
}
