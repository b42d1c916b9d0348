import { isSound } from '../../offline/extras.ts';
import type { Trouble } from '../../platform/downloads.ts';
import { reloadUpdated, servingWorker } from '../../platform/stored-copy.ts';

function bannerFor(trouble: Trouble): HTMLElement | undefined {
  const faults = document.querySelector<HTMLTemplateElement>('#faults');
  return faults?.content.querySelector(`[data-fault="${trouble}"]`)?.cloneNode(true) as HTMLElement | undefined;
}

/** Shows it in the top dialog, since a modal dialog covers and disables all else. Returns a function that removes it. */
function showOnTop(banner: HTMLElement): () => void {
  const place = (): void => {
    const layer = [...document.querySelectorAll('dialog')].at(-1) ?? document.body;
    if (banner.parentElement !== layer) layer.prepend(banner);
  };
  const watcher = new MutationObserver(place);
  watcher.observe(document.body, { childList: true, subtree: true });
  place();
  return () => {
    watcher.disconnect();
    banner.remove();
  };
}

/** Shows a banner while a download keeps failing. Its markup is in index.html, since the overlay may be what failed. */
export function watchDownloads(): void {
  const troubles = new Map<string, Trouble>();
  let told: Trouble | undefined;
  let remove: (() => void) | undefined;
  addEventListener('download', ({ detail: { url, trouble } }) => {
    // A game that is ready offline may lack some sound, and plays on without it.
    const isExpected = trouble === 'failing' && isSound(url) && servingWorker();
    if (trouble && !isExpected) troubles.set(url, trouble);
    else troubles.delete(url);
    const worst = (['gone', 'failing'] as const).find((kind) => [...troubles.values()].includes(kind));
    if (worst === told) return;
    told = worst;
    remove?.();
    const banner = worst && bannerFor(worst);
    remove = banner && showOnTop(banner);
    banner?.querySelector('[data-dismiss]')?.addEventListener('click', () => remove?.());
  });
}

/** Takes over every Reload button from index.html. */
export function updateOnReload(): void {
  const reload = (event: Event): void => {
    const button = event.target;
    if (!(button instanceof Element && button.hasAttribute('data-reload'))) return;
    event.stopPropagation();
    if (button.getAttribute('aria-disabled') !== 'true') void reloadUpdated();
    button.setAttribute('aria-disabled', 'true');
  };
  addEventListener('click', reload, { capture: true });
}
