import type { Trouble } from '../../platform/downloads.ts';

function bannerFor(trouble: Trouble): HTMLElement | undefined {
  const faults = document.querySelector<HTMLTemplateElement>('#faults');
  return faults?.content.querySelector(`[data-fault="${trouble}"]`)?.cloneNode(true) as HTMLElement | undefined;
}

/** Shows a banner while a download keeps failing. Its markup is in index.html, since the overlay may be what failed. */
export function watchDownloads(): void {
  const troubles = new Map<string, Trouble>();
  let told: Trouble | undefined;
  let banner: HTMLElement | undefined;
  addEventListener('download', ({ detail: { url, trouble } }) => {
    if (trouble) troubles.set(url, trouble);
    else troubles.delete(url);
    const worst = (['gone', 'failing'] as const).find((kind) => [...troubles.values()].includes(kind));
    if (worst === told) return;
    told = worst;
    banner?.remove();
    banner = worst && bannerFor(worst);
    banner?.querySelector('[data-dismiss]')?.addEventListener('click', () => banner?.remove());
    if (banner) document.body.prepend(banner);
  });
}
