/** Downloads that are tried until they arrive. It runs in the page and in the painting worker. */

import { systemClock } from './clock.ts';

/** `gone`: the host no longer has the file, as after a new release. `failing`: anything else. */
export type Trouble = 'failing' | 'gone';

/** Sent to the global scope as a `download` event. `trouble` is null once the file has come or is no longer wanted. */
export interface DownloadReport {
  url: string;
  trouble: Trouble | null;
}

declare global {
  interface WindowEventMap {
    download: CustomEvent<DownloadReport>;
  }
}

/** Milliseconds between tries. The player hears nothing of these first few. */
const QUIET_WAITS = [250, 750, 2000];
const LONG_WAIT = 8000;

class GoneError extends Error {}

export function reportDownload(detail: DownloadReport): void {
  dispatchEvent(new CustomEvent('download', { detail }));
}

/** Cut short when the connection returns. */
function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      removeEventListener('online', wake);
      resolve();
    };
    addEventListener('online', wake);
    systemClock.after(milliseconds, wake);
  });
}

/** Repeats an attempt to get `url` until it succeeds. It rejects only if `signal` is aborted. */
export async function keepTrying<Result>(
  url: string,
  attempt: (isRetry: boolean) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const clear = (): void => reportDownload({ url, trouble: null });
  signal?.addEventListener('abort', clear);
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      const result = await attempt(failures > 0);
      signal?.removeEventListener('abort', clear);
      clear();
      return result;
    } catch (error) {
      signal?.throwIfAborted();
      const wait = QUIET_WAITS[failures];
      if (!wait) reportDownload({ url, trouble: error instanceof GoneError ? 'gone' : 'failing' });
      await pause(wait ?? LONG_WAIT);
    }
  }
}

/** One request for a file that is not a page. Hosts and captive portals send their error pages with status 200 too. */
export async function fetchOnce(url: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options);
  const isPage = response.headers.get('Content-Type')?.includes('text/html');
  if (response.ok && !isPage) return response;
  // Some hosts answer for a missing file with the game's own page.
  const isGone = [404, 410].includes(response.status) || (await response.text()).includes('data-screen=');
  throw new (isGone ? GoneError : Error)(`${url} did not come (${response.status})`);
}

/** Gets one of the game's files. If `read` throws, as on a body that breaks off, that is a failed try too. */
export function fetchFile<Content>(
  url: string,
  read: (response: Response) => Promise<Content>,
  signal?: AbortSignal,
): Promise<Content> {
  // The browser's own cache may have kept the bad answer.
  const attempt = (isRetry: boolean): Promise<Content> =>
    fetchOnce(url, { signal, cache: isRetry ? 'reload' : 'default' }).then(read);
  return keepTrying(url, attempt, signal);
}
