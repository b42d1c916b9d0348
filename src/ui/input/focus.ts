/** Focusing and scrolling by hand: the browser's own ways would also scroll the page around an itch.io frame. */
import type { Action, Scroll } from '../../systems/input/shortcuts.ts';

export const CONTROLS = 'button, input, select, textarea';
const MARGIN = 16;

export function focusedControl(): HTMLElement | null {
  return document.activeElement?.closest<HTMLElement>(CONTROLS) ?? null;
}

/** The top dialog, or else the screen. */
export function topLayer(): HTMLElement {
  return [...document.querySelectorAll<HTMLElement>('main, dialog')].at(-1) ?? document.body;
}

export function focusOn(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  const scroller = element?.parentElement?.closest('[data-scrolls], [data-strip]');
  if (!element || !scroller) return;
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  scroller.scrollTop += Math.min(inner.top - outer.top - MARGIN, Math.max(0, inner.bottom - outer.bottom + MARGIN));
  scroller.scrollLeft += Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right));
}

function shownOf(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)].filter((it) => it.getClientRects().length > 0);
}

/** Once the change just made has been drawn, focuses the first thing that one of these selectors finds. */
export function focusAfterDrawing(...selectors: string[]): void {
  queueMicrotask(() => focusOn(selectors.flatMap(shownOf)[0]));
}

export function stepOf(action: Action): number {
  return action === 'left' || action === 'up' ? -1 : 1;
}

/** Moves round the ring of what these selectors find, in their order. False if they find nothing. */
export function stepAmong(selectors: string[], step: number): boolean {
  const ring = selectors.flatMap(shownOf);
  const at = ring.indexOf(document.activeElement as HTMLElement);
  focusOn(ring.at(at < 0 ? Math.min(0, step) : (at + step) % ring.length));
  return ring.length > 0;
}

/** Over the picture, the text and the question scroll apart, and are gone through in turn. False at the end of all. */
export function scrollLayer(how: Scroll | 'up' | 'down'): boolean {
  const scrollers = [...topLayer().querySelectorAll('[data-scrolls]')];
  if (how === 'top' || how === 'bottom') return scrollers.filter((it) => scroll(it, how)).length > 0;
  return (how === 'up' || how === 'pageUp' ? scrollers.reverse() : scrollers).some((it) => scroll(it, how));
}

function scroll(scroller: Element, how: Scroll | 'up' | 'down'): boolean {
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  const [line, page] = [clientHeight / 4, clientHeight * 0.8];
  scroller.scrollTop += {
    up: -line,
    down: line,
    pageUp: -page,
    pageDown: page,
    top: -scrollHeight,
    bottom: scrollHeight,
  }[how];
  return scroller.scrollTop !== scrollTop;
}
