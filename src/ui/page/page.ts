import type { Screen, StageFeed } from '../../systems/stage-feed.ts';
import { follow } from '../../systems/store.ts';

export function systemMotionPreference(): MediaQueryList {
  return matchMedia('(prefers-reduced-motion: reduce)');
}

/**
 * Ties the page to the stage. The canvas lives in the last `[data-host]` of the document, whose value names its scene;
 * the function returned looks for it, and is to be called whenever the markup has changed.
 */
export function watchPage(stage: StageFeed): () => void {
  const noteVisibility = (): void => stage.hidden.set(document.hidden);
  document.addEventListener('visibilitychange', noteVisibility);
  noteVisibility();
  stage.reducedMotion.set(systemMotionPreference().matches);
  follow([stage.screen], () => document.body.setAttribute('data-screen', stage.screen.value));
  // In a frame, the keys come back only if the game asks for them.
  addEventListener('pointerdown', () => window.focus());

  let watched: { element: HTMLElement; screen: Screen } | undefined;
  const observer = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (watched && width > 0 && height > 0) stage.host.set({ ...watched, width, height });
  });
  return () => {
    const element = [...document.querySelectorAll<HTMLElement>('[data-host]')].at(-1);
    const screen = element?.dataset.host as Screen;
    if (!element || (element === watched?.element && screen === watched.screen)) return;
    watched = { element, screen };
    observer.disconnect();
    observer.observe(element);
  };
}
