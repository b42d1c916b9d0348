import { fetchOnce, keepTrying } from './downloads.ts';

async function reloadStylesheet(link: HTMLLinkElement): Promise<void> {
  // This says why it fails, which a link does not, and replaces a bad answer in the browser's cache.
  await fetchOnce(link.href, { cache: 'reload' });
  await new Promise((onload, onerror) => {
    link.after(Object.assign(document.createElement('link'), { rel: 'stylesheet', href: link.href, onload, onerror }));
  });
}

/** Returns a function that fetches again the style sheets that index.html has marked as failed, and waits for them. */
export function styleRetrier(): () => Promise<unknown> {
  const retries = new Map<string, Promise<void>>();
  // Vite would give up on a chunk whose style sheet has failed.
  addEventListener('vite:preloadError', (event) => {
    if (event.payload.message.includes('preload CSS')) event.preventDefault();
  });
  return () => {
    for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet][data-failed]')) {
      const attempt = (): Promise<void> => reloadStylesheet(link);
      if (!retries.has(link.href)) retries.set(link.href, keepTrying(link.href, attempt));
    }
    return Promise.all(retries.values());
  };
}
