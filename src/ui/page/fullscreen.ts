import { type ReadonlySignal, signal } from '@preact/signals-core';

/** The whole page goes fullscreen, since the text and the dialogs are not on the canvas. */
export function toggleFullscreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A browser refuses it without a gesture, and a gamepad's press may not count as one.
  change.catch(() => undefined);
}

export function watchFullscreen(): ReadonlySignal<boolean> {
  const isFullscreen = signal(Boolean(document.fullscreenElement));
  document.addEventListener('fullscreenchange', () => {
    isFullscreen.value = Boolean(document.fullscreenElement);
  });
  return isFullscreen;
}
