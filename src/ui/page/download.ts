import { systemClock } from '../../platform/clock.ts';

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only once the player has agreed to the download.
  systemClock.after(60_000, () => URL.revokeObjectURL(href));
}
