import { effect } from '@preact/signals-core';
import type { Router, Screen } from '../../systems/router.ts';
import type { StageFeed } from '../../systems/stage-feed.ts';

export function systemMotionPreference(): MediaQueryList {
  return matchMedia('(prefers-reduced-motion: reduce)');
}

/**
 * Ties the page to the stage. The canvas lives in the last `[data-host]` of the document, whose value names its scene;
 * the function returned looks for it, and is to be called whenever the markup has changed.
 */
export function watchPage(router: Router, stage: StageFeed): () => void {
  const noteVisibility = (): void => {
    stage.hidden.value = document.hidden;
  };
  document.addEventListener('visibilitychange', noteVisibility);
  noteVisibility();
  stage.reducedMotion.value = systemMotionPreference().matches;
  effect(() => document.body.setAttribute('data-screen', router.screen.value));
  stage.picture.subscribe(({ shot }) => document.body.setAttribute('data-shot', shot.kind));
  // In a frame, the keys come back only if the game asks for them.
  addEventListener('pointerdown', () => window.focus());

  let watched: { element: HTMLElement; screen: Screen } | undefined;
  const observer = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (watched && width > 0 && height > 0) stage.host.value = { ...watched, width, height };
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
