import type { Run } from '../../engine/run.ts';
import { systemClock } from '../../platform/clock.ts';
import type { Uses } from '../ui.ts';
import { CONTROLS, topLayer } from './focus.ts';
import { FocusInSteps } from './focus-in-steps.ts';

function showModally(dialog: HTMLDialogElement): void {
  // An inert dialog takes no focus as it opens, and so scrolls no host page.
  dialog.inert = true;
  dialog.showModal();
  dialog.inert = false;
  const log = dialog.querySelector('[data-starts-at-end]');
  if (log) log.scrollTop = log.scrollHeight;
  // A screen reader starts from the focus, wherever the page is scrolled to.
  const lastLine = [...(log?.querySelectorAll('p') ?? [])].at(-1);
  lastLine?.setAttribute('tabindex', '-1');
  lastLine?.setAttribute('data-home', '');
}

/** Firefox makes anything that scrolls a stop for Tab, where a screen reader has nothing to say. Chromium does so only if it holds no control. */
function passOverScrollers({ key }: KeyboardEvent): void {
  if (key !== 'Tab') return;
  for (const scroller of document.querySelectorAll<HTMLElement>('[data-scrolls]:not([tabindex])')) {
    if (!scroller.querySelector(CONTROLS)) continue;
    scroller.tabIndex = -1;
    // Left there, it would let a click on the text take the focus.
    addEventListener('keyup', () => scroller.removeAttribute('tabindex'), { once: true });
  }
}

/**
 * Sees that the focus is never lost. Each screen and dialog marks its `[data-home]`; the focus goes there when the
 * layer opens, when the focused element has gone, and when the story comes to wait for something new.
 */
export function keepFocus({ reader }: Uses<'reader'>): () => void {
  const lastFocused = new WeakMap<Element, HTMLElement>();
  const steps = new FocusInSteps();
  let lastHome: Element | null = null;
  let lastRun: Run | undefined;
  let lastMenuHome: Element | null = null;

  const settle = (): void => {
    for (const dialog of document.querySelectorAll<HTMLDialogElement>('dialog:not([open])')) showModally(dialog);
    const layer = topLayer();
    const active = document.activeElement;
    const home = layer.querySelector<HTMLElement>('[data-home]') ?? layer.querySelector<HTMLElement>('[data-scrolls]');
    const place = reader.place.value;
    // After a restart or a load, Space must read, and not press again the button that did it.
    const hasJumped = place?.run !== lastRun && (place?.cause === 'start' || place?.cause === 'load');
    const isNewInStory = layer.matches('[data-main=story]') && (home !== lastHome || hasJumped);
    if (layer.matches('[data-main=story]')) [lastHome, lastRun] = [home, place?.run];
    // Saves that are slow to arrive make Continue the home of a menu that is already showing.
    if (layer.matches('[data-main=menu]')) {
      if (active === lastMenuHome || (home !== lastMenuHome && steps.isUnderWayIn(layer)))
        home?.focus({ preventScroll: true });
      lastMenuHome = home;
    }
    const isSteppingBack = place?.cause === 'back' && active?.matches('[data-tools] *');
    const isHeld =
      active !== layer && (layer.contains(active) || (layer.matches('main') && active?.closest('[data-notices]')));
    if (isHeld && (!isNewInStory || isSteppingBack)) return;
    if (!isNewInStory && steps.isUnderWayIn(layer)) return;
    const last = lastFocused.get(layer);
    const target = !isNewInStory && last?.isConnected && last.getClientRects().length > 0 ? last : home;
    if (!target) return;
    steps.move(layer, target, () => {
      target.focus({ preventScroll: true });
      // Typing replaces the answer that is offered, but adds to one that was begun before a dialog opened.
      if (isNewInStory && target instanceof HTMLInputElement) target.select();
    });
  };

  addEventListener('keydown', passOverScrollers);
  addEventListener('focusin', ({ target }) => {
    const layer = topLayer();
    if (target instanceof HTMLElement && target !== layer && layer.contains(target)) lastFocused.set(layer, target);
    // On the way to a notice, Tab passes controls that the player never meant to return to.
    else if (target instanceof Element && target.closest('[data-notices]')) lastFocused.delete(layer);
  });
  // A click on nothing in particular would leave the focus nowhere.
  addEventListener('click', () => getSelection()?.isCollapsed && settle());
  // In a frame, taking the focus while the player is elsewhere on the host page would steal their typing.
  addEventListener('focus', () => systemClock.after(0, settle));
  return () => {
    if (window.top === window || document.hasFocus() || document.querySelector('dialog:not([open])')) settle();
  };
}
