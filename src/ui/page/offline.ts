/** Long enough for the painters and the first track to have had the connection to themselves. */
const WAIT = 8000;

/** Installs the service worker on a page of its own: never in a frame, on the desktop or in development. */
export function cacheForOffline(): void {
  if (import.meta.env.DEV || window.top !== window || !location.protocol.startsWith('http')) return;
  // Without one, as on plain http or with storage denied, the game simply stays online.
  setTimeout(() => navigator.serviceWorker?.register('./sw.js').catch(() => undefined), WAIT);
}
